import { dnsLabel, type KubeObject, milliValue } from "@orrery/model";
import type { Container, PodSpec } from "../generated/types.ts";
import { itemsAt } from "./basics.ts";

const RENAMED_NODE_LABELS = new Map([
  ["beta.kubernetes.io/arch", 'deprecated since v1.14; use "kubernetes.io/arch" instead'],
  ["beta.kubernetes.io/os", 'deprecated since v1.14; use "kubernetes.io/os" instead'],
  ["failure-domain.beta.kubernetes.io/region", 'deprecated since v1.17; use "topology.kubernetes.io/region" instead'],
  ["failure-domain.beta.kubernetes.io/zone", 'deprecated since v1.17; use "topology.kubernetes.io/zone" instead'],
  ["beta.kubernetes.io/instance-type", 'deprecated since v1.17; use "node.kubernetes.io/instance-type" instead'],
  ["node-role.kubernetes.io/master", 'use "node-role.kubernetes.io/control-plane" instead'],
]);

function* containerWarnings({ resources, env }: Container, path: string): Iterable<string> {
  for (const name of ["memory", "ephemeral-storage"]) {
    for (const side of ["limits", "requests"] as const) {
      const amount = resources[side]?.[name];
      if (amount === undefined || milliValue(amount) % 1000 === 0) continue;
      yield `${path}.resources.${side}[${name}]: fractional byte value "${amount}" is invalid, must be an integer`;
    }
  }
  const defined = new Set<string>();
  for (const [{ name, value }, at] of itemsAt(`${path}.env`, env)) {
    if (defined.has(name) && !value?.includes(`$(${name})`)) {
      yield `${at}: hides previous definition of ${JSON.stringify(name)}, which may be dropped when using apply`;
    }
    defined.add(name);
  }
}

export function* podSpecWarnings(spec: PodSpec, path: string): Iterable<string> {
  for (const key of Object.keys(spec.nodeSelector ?? {})) {
    const advice = RENAMED_NODE_LABELS.get(key);
    if (advice) yield `${path}.nodeSelector[${key}]: ${advice}`;
  }
  for (const list of ["initContainers", "containers"] as const) {
    for (const [container, at] of itemsAt(`${path}.${list}`, spec[list])) yield* containerWarnings(container, at);
  }
}

/** For the name of a pod, or of an object that names pods. */
export function* nameWarnings({ metadata }: KubeObject, usedIn = "Pod names and hostnames"): Iterable<string> {
  const faults = dnsLabel(metadata.name);
  if (faults.length === 0) return;
  yield `metadata.name: this is used in ${usedIn}, which can result in surprising behavior; a DNS label is recommended: [${faults.join(" ")}]`;
}
