import { dnsLabel, equal, type KubeObject } from "@orrery/model";
import type { Container, ContainerPort, PodSpec, PodTemplateSpec } from "../generated/types.ts";
import { isRepeat, itemsAt } from "./basics.ts";
import { PREFERRED, REQUIRED } from "./placement.ts";
import { isFractional } from "./resources.ts";

const RENAMED_NODE_LABELS = new Map([
  ["beta.kubernetes.io/arch", 'deprecated since v1.14; use "kubernetes.io/arch" instead'],
  ["beta.kubernetes.io/os", 'deprecated since v1.14; use "kubernetes.io/os" instead'],
  ["failure-domain.beta.kubernetes.io/region", 'deprecated since v1.17; use "topology.kubernetes.io/region" instead'],
  ["failure-domain.beta.kubernetes.io/zone", 'deprecated since v1.17; use "topology.kubernetes.io/zone" instead'],
  ["beta.kubernetes.io/instance-type", 'deprecated since v1.17; use "node.kubernetes.io/instance-type" instead'],
  ["node-role.kubernetes.io/master", 'use "node-role.kubernetes.io/control-plane" instead'],
]);

const DEAD_ANNOTATIONS: readonly (readonly [prefix: string, advice: string])[] = [
  ["scheduler.alpha.kubernetes.io/critical-pod", 'non-functional in v1.16+; use the "priorityClassName" field instead'],
  ["seccomp.security.alpha.kubernetes.io/pod", 'non-functional in v1.27+; use the "seccompProfile" field instead'],
  [
    "container.seccomp.security.alpha.kubernetes.io/",
    'non-functional in v1.27+; use the "seccompProfile" field instead',
  ],
  [
    "container.apparmor.security.beta.kubernetes.io/",
    'deprecated since v1.30; use the "appArmorProfile" field instead',
  ],
];

export function fractionalBytes(path: string, amount: string | undefined): string[] {
  return amount && isFractional(amount)
    ? [`${path}: fractional byte value "${amount}" is invalid, must be an integer`]
    : [];
}

function renamedLabel(path: string, key: string): string[] {
  const advice = RENAMED_NODE_LABELS.get(key);
  return advice ? [`${path}: ${key} is ${advice}`] : [];
}

function* placementWarnings(
  { nodeSelector = {}, affinity = {}, topologySpreadConstraints }: PodSpec,
  path: string,
): Iterable<string> {
  for (const key of Object.keys(nodeSelector)) {
    const advice = RENAMED_NODE_LABELS.get(key);
    if (advice) yield `${path}.nodeSelector[${key}]: ${advice}`;
  }
  const [nodes, nodesPath] = [affinity.nodeAffinity, `${path}.affinity.nodeAffinity`];
  const nodeTerms = [
    ...itemsAt(`${nodesPath}.${REQUIRED}.nodeSelectorTerms`, nodes?.[REQUIRED]?.nodeSelectorTerms),
    ...itemsAt(`${nodesPath}.${PREFERRED}`, nodes?.[PREFERRED]).map(
      ([term, at]) => [term.preference, `${at}.preference`] as const,
    ),
  ];
  for (const [{ matchExpressions }, termPath] of nodeTerms) {
    for (const [{ key }, at] of itemsAt(`${termPath}.matchExpressions`, matchExpressions))
      yield* renamedLabel(`${at}.key`, key);
  }
  const matchesNothing = (at: string) => `${at}.labelSelector: a null labelSelector results in matching no pod`;
  for (const [{ topologyKey, labelSelector }, at] of itemsAt(
    `${path}.topologySpreadConstraints`,
    topologySpreadConstraints,
  )) {
    yield* renamedLabel(`${at}.topologyKey`, topologyKey);
    if (!labelSelector) yield matchesNothing(at);
  }
  for (const side of ["podAffinity", "podAntiAffinity"] as const) {
    for (const [term, at] of itemsAt(`${path}.affinity.${side}.${REQUIRED}`, affinity[side]?.[REQUIRED])) {
      if (!term.labelSelector) yield matchesNothing(at);
    }
    for (const [{ podAffinityTerm }, at] of itemsAt(
      `${path}.affinity.${side}.${PREFERRED}`,
      affinity[side]?.[PREFERRED],
    )) {
      if (!podAffinityTerm.labelSelector) yield matchesNothing(`${at}.podAffinityTerm`);
    }
  }
}

function* repeatWarnings({ hostAliases, imagePullSecrets }: PodSpec, path: string): Iterable<string> {
  const [ips, secrets] = [new Set<string>(), new Set<string>()];
  for (const [{ ip }, at] of itemsAt(`${path}.hostAliases`, hostAliases)) {
    if (isRepeat(ips, ip)) yield `${at}.ip: duplicate ip ${JSON.stringify(ip)}`;
  }
  for (const [{ name = "" }, at] of itemsAt(`${path}.imagePullSecrets`, imagePullSecrets)) {
    if (isRepeat(secrets, name)) yield `${at}.name: duplicate name ${JSON.stringify(name)}`;
    if (name === "") yield `${at}.name: invalid empty name ""`;
  }
}

/** How a port clashes with an earlier one of the same number and protocol, if it does. */
function portClash(port: ContainerPort, other: ContainerPort): string | undefined {
  if (port.hostPort !== other.hostPort) return port.hostPort && other.hostPort ? undefined : "overlapping";
  if (port.hostIP === other.hostIP) return "duplicate";
  return port.hostIP && other.hostIP ? undefined : "dangerously ambiguous";
}

function* portWarnings(containers: readonly (readonly [Container, string])[]): Iterable<string> {
  const ports = containers.flatMap(([container, at]) => itemsAt(`${at}.ports`, container.ports));
  const earlier = new Map<string, [ContainerPort, string][]>();
  const named = new Map<string, string>();
  for (const [port, at] of ports) {
    const { name = "", hostIP, hostPort, containerPort, protocol } = port;
    if (hostIP && !hostPort) {
      yield `${at}: hostIP set without hostPort: {Name:${name} HostPort:0 ContainerPort:${containerPort} Protocol:${protocol} HostIP:${hostIP}}`;
    }
    const alike = earlier.get(`${containerPort}/${protocol}`) ?? [];
    for (const [other, otherPath] of alike) {
      const clash = portClash(port, other);
      if (clash) yield `${at}: ${clash} port definition with ${otherPath}`;
    }
    earlier.set(`${containerPort}/${protocol}`, [...alike, [port, at]]);
    const first = named.get(name);
    if (first)
      yield `${at}: duplicate port name "${name}" with ${first}, services and probes that select ports by name will use ${first}`;
    else if (name) named.set(name, at);
  }
}

function* containerWarnings({ resources, env }: Container, path: string): Iterable<string> {
  for (const name of ["memory", "ephemeral-storage"]) {
    for (const side of ["limits", "requests"] as const)
      yield* fractionalBytes(`${path}.resources.${side}[${name}]`, resources[side]?.[name]);
  }
  const defined = new Set<string>();
  for (const [{ name, value }, at] of itemsAt(`${path}.env`, env)) {
    if (defined.has(name) && !value?.includes(`$(${name})`)) {
      yield `${at}: hides previous definition of ${JSON.stringify(name)}, which may be dropped when using apply`;
    }
    defined.add(name);
  }
}

/** For a pod or a template. `prefix` leads to it, and ends in a dot unless it is empty. */
export function* podWarnings({ metadata, spec }: PodTemplateSpec, prefix: string): Iterable<string> {
  const path = `${prefix}spec`;
  yield* placementWarnings(spec, path);
  for (const key of Object.keys(metadata.annotations ?? {})) {
    const [, advice] = DEAD_ANNOTATIONS.find(([start]) => key.startsWith(start)) ?? [];
    if (advice) yield `${prefix}metadata.annotations[${key}]: ${advice}`;
  }
  for (const [{ name, gitRepo, projected }, at] of itemsAt(`${path}.volumes`, spec.volumes)) {
    if (gitRepo) yield `${at}.gitRepo: deprecated in v1.11, and disabled by default in v1.33+`;
    if (projected?.sources?.some((source) => equal(source, {})))
      yield `volume "${name}" (Projected) has no sources provided`;
  }
  yield* repeatWarnings(spec, path);
  const containers = [
    ...itemsAt(`${path}.initContainers`, spec.initContainers),
    ...itemsAt(`${path}.containers`, spec.containers),
  ];
  for (const [container, at] of containers) yield* containerWarnings(container, at);
  yield* portWarnings(containers);
  if (spec.terminationGracePeriodSeconds < 0) {
    yield `${path}.terminationGracePeriodSeconds: must be >= 0; negative values are invalid and will be treated as 1`;
  }
}

/** For the name of a pod, or of an object that names pods. */
export function* nameWarnings({ metadata }: KubeObject, usedIn = "Pod names and hostnames"): Iterable<string> {
  const faults = dnsLabel(metadata.name);
  if (faults.length === 0) return;
  yield `metadata.name: this is used in ${usedIn}, which can result in surprising behavior; a DNS label is recommended: [${faults.join(" ")}]`;
}
