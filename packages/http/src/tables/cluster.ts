// Nodes, namespaces, and what configures or records the work in them.
import type { Api } from "@orrery/builtins";
import { type Condition, conditionOf, type KubeObject, sortedEntries, since } from "@orrery/model";
import { age, count, flag, framed, integer, name, NONE, sortedSet, table, text, UNKNOWN, wide } from "./columns.ts";

interface APIService extends KubeObject {
  readonly spec: { readonly service?: { readonly namespace?: string; readonly name?: string } };
  readonly status: { readonly conditions?: readonly Condition[] };
}

const ROLE_PREFIX = "node-role.kubernetes.io/";

export function nodeStatus({ spec, status }: Api.Node): string {
  const ready = conditionOf(status, "Ready");
  const state = ready ? (ready.status === "True" ? "Ready" : "NotReady") : "Unknown";
  return spec.unschedulable ? `${state},SchedulingDisabled` : state;
}

function nodeRoles({ metadata: { labels = {} } }: Api.Node): string {
  const named = Object.keys(labels).flatMap((key) =>
    key.startsWith(ROLE_PREFIX) ? key.slice(ROLE_PREFIX.length) : [],
  );
  return sortedSet([...named, labels["kubernetes.io/role"] ?? ""]).join(",") || NONE;
}

const nodeAddress =
  (type: string) =>
  ({ status }: Api.Node) =>
    status.addresses?.find((address) => address.type === type)?.address ?? NONE;

const nodeInfo =
  (field: "osImage" | "kernelVersion" | "containerRuntimeVersion") =>
  ({ status }: Api.Node) =>
    status.nodeInfo[field] || UNKNOWN;

const firstSeen = (event: Api.Event, now: number): string => since(event.firstTimestamp ?? event.eventTime, now);

function lastSeen(event: Api.Event, now: number): string {
  if (event.series) return since(event.series.lastObservedTime, now);
  return event.lastTimestamp ? since(event.lastTimestamp, now) : firstSeen(event, now);
}

function eventObject({ involvedObject: { kind = "", name: object } }: Api.Event): string {
  return object ? `${kind.toLowerCase()}/${object}` : kind.toLowerCase();
}

function eventSource({ source, reportingComponent, reportingInstance }: Api.Event): string {
  const component = source.component || reportingComponent || "";
  const instance = source.host || reportingInstance;
  return instance ? `${component}, ${instance}` : component;
}

const quotaUse =
  (part: "limits" | "requests") =>
  ({ status }: Api.ResourceQuota) =>
    sortedEntries(status.hard)
      .filter(([resource]) => part === (resource.startsWith("limits.") ? "limits" : "requests"))
      .map(([resource, hard]) => `${resource}: ${status.used?.[resource] ?? "0"}/${hard}`)
      .join(", ");

function availability({ status }: APIService): string {
  const { status: state = "Unknown", reason } = conditionOf(status, "Available") ?? {};
  return reason && state !== "True" ? `${state} (${reason})` : state;
}

export const clusterTables = {
  "APIService.apiregistration.k8s.io": framed<APIService>(
    text("Service", "What serves the API.", ({ spec: { service } }) =>
      service ? `${service.namespace ?? ""}/${service.name ?? ""}` : "Local",
    ),
    text("Available", "Whether it answers, or why not.", availability),
  ),
  Namespace: framed<Api.Namespace>(text("Status", "Its phase.", ({ status }) => status.phase ?? "")),
  Node: table<Api.Node>(
    name,
    text("Status", "Whether it is ready, and takes new pods.", nodeStatus),
    text("Roles", "The roles that its labels name.", nodeRoles),
    age,
    text("Version", "The version of its kubelet.", ({ status }) => status.nodeInfo.kubeletVersion),
    wide(text("Internal-IP", "Its address inside the cluster.", nodeAddress("InternalIP"))),
    wide(text("External-IP", "Its address outside.", nodeAddress("ExternalIP"))),
    wide(text("OS-Image", "Its operating system.", nodeInfo("osImage"))),
    wide(text("Kernel-Version", "Its kernel.", nodeInfo("kernelVersion"))),
    wide(text("Container-Runtime", "What runs its containers.", nodeInfo("containerRuntimeVersion"))),
  ),
  Event: table<Api.Event>(
    text("Last Seen", "Time since it last happened.", lastSeen),
    text("Type", "Normal or Warning.", ({ type }) => type ?? ""),
    text("Reason", "What happened, in a word.", ({ reason }) => reason ?? ""),
    text("Object", "What it happened to.", eventObject),
    wide(text("Subobject", "The part of that object.", ({ involvedObject }) => involvedObject.fieldPath ?? "")),
    wide(text("Source", "Who reported it.", eventSource)),
    text("Message", "What happened, in full.", ({ message }) => message?.trim() ?? ""),
    wide(text("First Seen", "Time since it first happened.", firstSeen)),
    wide(
      text("Count", "How often it happened.", (event) => (event.series ? (event.series.count ?? 0) : event.count || 1)),
    ),
    wide(name),
  ),
  ConfigMap: framed<Api.ConfigMap>(
    text("Data", "Its number of keys.", ({ data, binaryData }) => count(data) + count(binaryData)),
  ),
  Secret: framed<Api.Secret>(
    text("Type", "What it holds.", ({ type }) => type ?? ""),
    text("Data", "Its number of keys.", ({ data }) => count(data)),
  ),
  ResourceQuota: framed<Api.ResourceQuota>(
    text("Request", "Requests and counts: used, of those allowed.", quotaUse("requests")),
    text("Limit", "Limits: used, of those allowed.", quotaUse("limits")),
  ),
  "Lease.coordination.k8s.io": framed<Api.Lease>(
    text("Holder", "Who holds it.", ({ spec }) => spec.holderIdentity ?? ""),
  ),
  "RuntimeClass.node.k8s.io": framed<Api.RuntimeClass>(
    text("Handler", "The runtime's name on a node.", ({ handler }) => handler),
  ),
  "PriorityClass.scheduling.k8s.io": table<Api.PriorityClass>(
    name,
    integer("Value", "The priority that it gives.", ({ value }) => value),
    flag("Global-Default", "Whether pods without a class get it.", ({ globalDefault }) => globalDefault ?? false),
    age,
    text("PreemptionPolicy", "Whether its pods displace others.", ({ preemptionPolicy }) => preemptionPolicy ?? ""),
  ),
};
