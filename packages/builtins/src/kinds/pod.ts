import { type Action, type Part } from "@orrery/apiserver";
import {
  ApiError,
  compareQuantities,
  equal,
  type FieldErrors,
  forbidden,
  invalid,
  isDeleting,
  oneOf,
  required,
  timestamp,
  withCondition,
  withMetadata,
} from "@orrery/model";
import type { Binding, Container, Pod, PodSpec, PodStatus } from "../generated/types.ts";
import { isFinished } from "../pod-state.ts";
import { itemsAt, present, specChanged } from "../validation/basics.ts";
import { validateTolerations } from "../validation/placement.ts";
import { validatePodAnnotations, validatePodSpec } from "../validation/pod-spec.ts";
import { nameWarnings, podSpecWarnings } from "../validation/pod-warnings.ts";
import { type Behaviour, bodyKind } from "./behaviour.ts";

const MUTABLE_FIELDS = [
  "`spec.containers[*].image`",
  "`spec.initContainers[*].image`",
  "`spec.activeDeadlineSeconds`",
  "`spec.tolerations` (only additions to existing tolerations)",
  "`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)",
].join(",");

function qosClass(spec: PodSpec): string {
  const all = spec.resources
    ? [spec.resources]
    : [...(spec.containers ?? []), ...(spec.initContainers ?? [])].map((each) => each.resources);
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

/** The spec with every field that may change put back as it was. */
function withoutAllowedChanges(spec: PodSpec, old: PodSpec): PodSpec {
  const withOldImages = (containers: readonly Container[], before: readonly Container[] | undefined) =>
    containers.map((container, index) => ({ ...container, image: before?.[index]?.image ?? "" }));
  return {
    ...spec,
    containers: withOldImages(spec.containers, old.containers),
    initContainers: spec.initContainers && withOldImages(spec.initContainers, old.initContainers),
    activeDeadlineSeconds: old.activeDeadlineSeconds,
    tolerations: old.tolerations,
    schedulingGates: old.schedulingGates,
    // Until its gates are lifted, a pod may still be steered.
    ...(old.schedulingGates && { nodeSelector: old.nodeSelector, affinity: old.affinity }),
  };
}

function* validateSpecChange(spec: PodSpec, old: PodSpec): FieldErrors {
  for (const list of ["containers", "initContainers"] as const) {
    if (spec[list]?.length === old[list]?.length) continue;
    yield forbidden(`spec.${list}`, "pod updates may not add or remove containers");
    return;
  }
  const [deadline, oldDeadline] = [spec.activeDeadlineSeconds, old.activeDeadlineSeconds];
  if (oldDeadline !== undefined && (deadline === undefined || deadline > oldDeadline)) {
    const why = deadline
      ? "must be less than or equal to previous value"
      : "must not update from a positive integer to nil value";
    yield invalid("spec.activeDeadlineSeconds", deadline, why);
    if (deadline) return;
  }
  const isKept = (before: object) =>
    spec.tolerations?.some((after) => equal({ ...after, tolerationSeconds: 0 }, { ...before, tolerationSeconds: 0 }));
  if (old.tolerations?.some((before) => !isKept(before))) {
    yield forbidden("spec.tolerations", "existing toleration can not be modified except its tolerationSeconds");
  } else yield* validateTolerations(spec.tolerations, "spec.tolerations");
  for (const [{ name }, at] of itemsAt("spec.schedulingGates", spec.schedulingGates)) {
    if (old.schedulingGates?.some((gate) => gate.name === name)) continue;
    yield forbidden(`${at}.name`, `only deletion is allowed, but found new scheduling gate '${name}'`);
  }
  const rest = withoutAllowedChanges(spec, old);
  const changed = Object.keys({ ...rest, ...old }).filter(
    (key) => !equal(rest[key as keyof PodSpec], old[key as keyof PodSpec]),
  );
  if (changed.length > 0) {
    const diff = changed.map((key) => `spec.${key} differs`).join("\n");
    yield forbidden("spec", `pod updates may not change fields other than ${MUTABLE_FIELDS}\n${diff}`);
  }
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
  rechecksMetadata: true,
  returnsDeleted: true,
  raisesGeneration: specChanged,

  prepare: (pod, old, cluster) => (old ? pod : { ...pod, status: initialStatus(pod, cluster.now()) }),

  *validate({ metadata, spec }, old) {
    yield* validatePodAnnotations(metadata.annotations, "metadata.annotations");
    if (spec === old?.spec) return;
    yield* validatePodSpec(spec, "spec");
    yield* validateImages(spec);
    if (old) yield* validateSpecChange(spec, old.spec);
    else if (spec.ephemeralContainers) {
      yield forbidden("spec.ephemeralContainers", "cannot be set on create; use the ephemeralcontainers updates");
    } else if (spec.nodeName && spec.schedulingGates) {
      yield forbidden("spec.nodeName", "cannot be set until all schedulingGates have been cleared");
    }
    if (
      !spec.serviceAccountName &&
      spec.volumes?.some((volume) => volume.projected?.sources?.some((source) => source.serviceAccountToken))
    ) {
      yield required("spec.serviceAccountName", "must be set for a serviceAccountToken projection");
    }
  },

  warnings: (pod, old) =>
    old ? [] : [...nameWarnings(pod, "the Pod's hostname"), ...podSpecWarnings(pod.spec, "spec")],

  /** No kubelet has anything to stop for a pod that never got a node or has finished. */
  gracePeriod(pod, requested) {
    const seconds = requested ?? pod.spec.terminationGracePeriodSeconds;
    return !pod.spec.nodeName || isFinished(pod) ? 0 : seconds < 0 ? 1 : seconds;
  },

  selectableFields: ({ spec, status: { phase = "", podIP = "", nominatedNodeName = "" } }) => ({
    "spec.nodeName": spec.nodeName ?? "",
    "spec.restartPolicy": spec.restartPolicy,
    "spec.schedulerName": spec.schedulerName,
    "spec.serviceAccountName": spec.serviceAccountName ?? "",
    "spec.hostNetwork": String(spec.hostNetwork ?? false),
    "status.phase": phase,
    "status.podIP": podIP,
    "status.nominatedNodeName": nominatedNodeName,
  }),
};
