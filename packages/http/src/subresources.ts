import type { BodyDefinition, KindDefinition } from "@orrery/apiserver";
import { compareText, own } from "@orrery/model";

/** A subresource as discovery lists it. */
export interface ServedSubresource {
  readonly name: string;
  readonly kind: string;
  /** Given if the body is of another group or version than the resource. */
  readonly group?: string;
  readonly version?: string;
  readonly verbs: readonly string[];
  readonly needsContainer?: boolean;
}

const CONNECT = ["create", "get"];
const PROXY = ["create", "delete", "get", "patch", "update"];

/** What a real server passes on to a kubelet. */
const TO_CONTAINERS: Readonly<Record<string, readonly ServedSubresource[]>> = {
  pods: [
    { name: "attach", kind: "PodAttachOptions", verbs: CONNECT },
    { name: "exec", kind: "PodExecOptions", verbs: CONNECT },
    { name: "log", kind: "Pod", verbs: ["get"] },
    { name: "portforward", kind: "PodPortForwardOptions", verbs: CONNECT },
    { name: "proxy", kind: "PodProxyOptions", verbs: PROXY },
  ],
  nodes: [{ name: "proxy", kind: "NodeProxyOptions", verbs: PROXY }],
  services: [{ name: "proxy", kind: "ServiceProxyOptions", verbs: PROXY }],
};

/** The kind that requests to a resource or subresource carry, and get back. */
export function bodyOf(definition: KindDefinition, subresource: string | undefined): BodyDefinition {
  const found = subresource === undefined ? undefined : own(definition.subresources, subresource);
  return found && found.type !== "part" ? found.body : definition;
}

export function subresourcesOf(definition: KindDefinition): ServedSubresource[] {
  const simulated = Object.entries(definition.subresources).map(([name, subresource]): ServedSubresource => {
    const { kind, group, version, apiVersion } = bodyOf(definition, name);
    const only = subresource.type === "part" ? subresource.verbs : undefined;
    const verbs = subresource.type === "action" ? ["create"] : (only ?? ["get", "patch", "update"]);
    return { name, ...(apiVersion !== definition.apiVersion && { group, version }), kind, verbs };
  });
  if (definition.custom) return simulated;
  const refused = (own(TO_CONTAINERS, definition.resource) ?? []).map((entry) => ({ ...entry, needsContainer: true }));
  return [...simulated, ...refused].toSorted((a, b) => compareText(a.name, b.name));
}
