import type { Action, Part } from "@orrery/apiserver";
import {
  ApiError,
  compareQuantities,
  equal,
  type FieldError,
  type FieldErrors,
  forbidden,
  invalid,
  isDeleting,
  oneOf,
  timestamp,
  withCondition,
  withMetadata,
} from "@orrery/model";
import type { Binding, Container, Pod, PodSpec, PodStatus } from "../generated/types.ts";
import { isFinished } from "../pod-state.ts";
import { itemsAt, present, specChanged } from "../validation/basics.ts";
import { validatePodAnnotations, validatePodSpec } from "../validation/pod-spec.ts";
import { nameWarnings, podWarnings } from "../validation/pod-warnings.ts";
import { type Behaviour, bodyKind } from "./behaviour.ts";
import { validateSpecChange } from "./pod-changes.ts";
import { withLabelKeysResolved } from "./pod-label-keys.ts";

function qosClass(spec: PodSpec): string {
  const all = spec.resources
    ? [spec.resources]
    : [...(spec.containers ?? []), ...(spec.initContainers ?? [])].map((each) => each.resources);
  if (all.every(({ requests, limits }) => !requests && !limits)) return "BestEffort";
  const pairs = all.flatMap(({ requests, limits }) =>
    ["cpu", "memory"].map((name) => ({ request: requests?.[name] ?? "0", limit: limits?.[name] ?? "0" })),
  );
  if (pairs.every(({ request, limit }) => request === "0" && limit === "0")) return "BestEffort";
  return pairs.every(({ request, limit }) => limit !== "0" && compareQuantities(request, limit) === 0)
    ? "Guaranteed"
    : "Burstable";
}

function initialStatus({ spec }: Pod, now: number): PodStatus {
  const gated = spec.schedulingGates && {
    type: "PodScheduled",
    status: "False",
    lastTransitionTime: timestamp(now),
    reason: "SchedulingGated",
    message: "Scheduling is blocked due to non-empty scheduling gates",
  };
  return { phase: "Pending", conditions: gated && [gated], qosClass: qosClass(spec) };
}

function* validateImages(spec: PodSpec): FieldErrors {
  for (const list of ["containers", "initContainers"] as const) {
    for (const [{ image = "" }, at] of itemsAt(`spec.${list}`, spec[list])) {
      if (image !== image.trim()) yield invalid(`${at}.image`, image, "must not have leading or trailing whitespace");
    }
  }
}

function* validateTokenVolumes({ serviceAccountName, volumes }: PodSpec): FieldErrors {
  if (serviceAccountName) return;
  for (const [{ projected }, volumePath] of itemsAt("spec.volumes", volumes)) {
    for (const [source, at] of itemsAt(`${volumePath}.projected.sources`, projected?.sources)) {
      if (source.serviceAccountToken)
        yield forbidden(`${at}.serviceAccountToken`, "must not be specified when serviceAccountName is not set");
    }
  }
}

/** The pods of one template share their containers, so the last valid spec can be found by them. */
const knownValid = new WeakMap<readonly Container[], PodSpec>();

function validateSpec(spec: PodSpec): FieldError[] {
  if (equal(spec, knownValid.get(spec.containers))) return [];
  const faults = [...validatePodSpec(spec, "spec"), ...validateTokenVolumes(spec), ...validateImages(spec)];
  if (faults.length === 0) knownValid.set(spec.containers, spec);
  return faults;
}

const status: Part<Pod> = {
  type: "part",
  prepare(pod, old) {
    const qos = pod.status.qosClass ?? old.status.qosClass;
    if (pod.spec === old.spec && pod.metadata === old.metadata && qos === pod.status.qosClass) return pod;
    const { ownerReferences, deletionTimestamp } = old.metadata;
    const next = withMetadata(pod, { ownerReferences, deletionTimestamp });
    return { ...next, spec: old.spec, status: { ...pod.status, qosClass: qos } };
  },
};

const binding: Action<Pod, Binding> = {
  type: "action",
  body: bodyKind("core.v1.Binding", { group: "", kind: "Binding", plural: "bindings" }),
  run(pod, { metadata, target }, context) {
    const faults = [...oneOf("target.kind", target.kind, ["Node", "<empty>"]), ...present("target.name", target.name)];
    if (faults.length > 0)
      throw ApiError.unclassified(faults.map(({ field, message }) => `${field}: ${message}`).join(", "));
    const { name, uid } = pod.metadata;
    const refusal = (why: string) => ApiError.conflict({ group: "", plural: "pods/binding" }, name, why);
    if (metadata.uid && metadata.uid !== uid)
      throw refusal(`UID in precondition: ${metadata.uid}, UID in object meta: ${uid}`);
    if (isDeleting(pod)) throw refusal(`pod ${name} is being deleted, cannot be assigned to a host`);
    if (pod.spec.nodeName) throw refusal(`pod ${name} is already assigned to node "${pod.spec.nodeName}"`);
    if (pod.spec.schedulingGates) throw refusal(`pod ${name} has non-empty .spec.schedulingGates`);

    const scheduled = { type: "PodScheduled", status: "True", lastTransitionTime: timestamp(context.now()) };
    context.overwrite({
      ...(metadata.annotations
        ? withMetadata(pod, { annotations: { ...pod.metadata.annotations, ...metadata.annotations } })
        : pod),
      spec: { ...pod.spec, nodeName: target.name },
      status: { ...pod.status, conditions: withCondition(pod.status.conditions, scheduled) },
    });
  },
};

export const podBehaviour: Behaviour<Pod> = {
  subresources: { status, binding },
  returnsDeleted: true,
  raisesGeneration: specChanged,

  prepare: (pod, old, cluster) =>
    old ? pod : { ...withLabelKeysResolved(pod), status: initialStatus(pod, cluster.now()) },

  *validate({ metadata, spec }, old) {
    yield* validatePodAnnotations(metadata.annotations, "metadata.annotations");
    if (spec === old?.spec) return;
    yield* validateSpec(spec);
    if (old) yield* validateSpecChange(spec, old.spec);
    else if (spec.ephemeralContainers) {
      yield forbidden("spec.ephemeralContainers", "cannot be set on create");
    } else if (spec.nodeName && spec.schedulingGates) {
      yield forbidden("spec.nodeName", "cannot be set until all schedulingGates have been cleared");
    }
  },

  warnings: (pod, old) => (old ? [] : [...nameWarnings(pod, "the Pod's hostname"), ...podWarnings(pod, "")]),

  /** No kubelet has anything to stop for a pod that never got a node or has finished. */
  gracePeriod(pod, requested) {
    const seconds = requested ?? pod.spec.terminationGracePeriodSeconds;
    return !pod.spec.nodeName || isFinished(pod) ? 0 : seconds < 0 ? 1 : seconds;
  },

  selectableFields: ({ spec, status: { phase = "", podIP = "", nominatedNodeName = "" } }) => ({
    "spec.nodeName": spec.nodeName ?? "",
    "spec.host": spec.nodeName ?? "",
    "spec.restartPolicy": spec.restartPolicy,
    "spec.schedulerName": spec.schedulerName,
    "spec.serviceAccountName": spec.serviceAccountName ?? "",
    "spec.hostNetwork": String(spec.hostNetwork ?? false),
    "status.phase": phase,
    "status.podIP": podIP,
    // Upstream accepts this field, and never fills it.
    "status.podIPs": "",
    "status.nominatedNodeName": nominatedNodeName,
  }),
};
