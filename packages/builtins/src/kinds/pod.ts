import type { Part } from "@orrery/apiserver";
import { equal, type FieldError, type FieldErrors, forbidden, invalid, timestamp, withMetadata } from "@orrery/model";
import type { Container, Pod, PodSpec, PodStatus } from "../generated/types.ts";
import { isFinished } from "../pod-state.ts";
import { itemsAt, specChanged } from "../validation/basics.ts";
import { validateEphemeralChange } from "../validation/ephemeral-containers.ts";
import { validatePodAnnotations, validatePodSpec } from "../validation/pod-spec.ts";
import { nameWarnings, podWarnings } from "../validation/pod-warnings.ts";
import type { Behaviour } from "./behaviour.ts";
import { binding } from "./binding.ts";
import { eviction } from "./eviction.ts";
import { validateSpecChange } from "./pod-changes.ts";
import { withLabelKeysResolved } from "./pod-label-keys.ts";
import { qosClass } from "./pod-qos.ts";
import { resized, validateResize } from "./pod-resize.ts";
import { validatePodStatus } from "./pod-status.ts";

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
  for (const list of ["containers", "initContainers", "ephemeralContainers"] as const) {
    for (const [{ image = "" }, at] of itemsAt<{ readonly image?: string }>(`spec.${list}`, spec[list])) {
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
  ignores: ["spec", "metadata.deletionTimestamp", "metadata.ownerReferences"],
  prepare(pod, old) {
    const qos = pod.status.qosClass ?? old.status.qosClass;
    if (pod.spec === old.spec && pod.metadata === old.metadata && qos === pod.status.qosClass) return pod;
    const { ownerReferences, deletionTimestamp } = old.metadata;
    const next = withMetadata(pod, { ownerReferences, deletionTimestamp });
    return { ...next, spec: old.spec, status: { ...pod.status, qosClass: qos } };
  },
  validate: validatePodStatus,
};

/** Of a write to a part of the spec, nothing else is kept but the record of who made it. */
const withSpec = (old: Pod, { metadata: { managedFields } }: Pod, spec: PodSpec): Pod => ({
  ...withMetadata(old, { managedFields }),
  spec,
});

const ephemeralcontainers: Part<Pod> = {
  type: "part",
  changesSpec: true,
  prepare: (pod, old) => withSpec(old, pod, { ...old.spec, ephemeralContainers: pod.spec.ephemeralContainers }),
  validate: ({ spec }, old) => [...validateSpec(spec), ...validateEphemeralChange(spec, old.spec)],
};

const resize: Part<Pod> = {
  type: "part",
  ignores: ["metadata", "status"],
  changesSpec: true,
  prepare: (pod, old) => withSpec(old, pod, resized(old.spec, pod.spec)),
  validate: ({ spec }, old) => [...validateSpec(spec), ...validateResize(spec, old)],
};

export const podBehaviour: Behaviour<Pod> = {
  subresources: { status, binding, eviction, ephemeralcontainers, resize },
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
