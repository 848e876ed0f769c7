// The admission plugins that a default kube-apiserver runs. As in envtest, ServiceAccount is left out.
import type { Admission } from "@orrery/apiserver";
import {
  ApiError,
  compareQuantities,
  equal,
  isDeleting,
  type Kind,
  type KubeObject,
  withMetadata,
} from "@orrery/model";
import {
  Namespace,
  Node,
  PersistentVolume,
  PersistentVolumeClaim,
  Pod,
  PriorityClass,
  RuntimeClass,
  StorageClass,
} from "./kinds.ts";
import { CLAIM_PROTECTION, VOLUME_PROTECTION } from "./kinds/storage.ts";
import { NOT_READY_TAINT, UNREACHABLE_TAINT } from "./pod-state.ts";

const IMMORTAL_NAMESPACES = new Set(["default", "kube-system", "kube-public"]);

const liveNamespace: Admission = {
  operations: ["create"],
  mutate({ kind, object, cluster }) {
    const { namespace: name, generateName = "" } = object.metadata;
    if (!kind.namespaced) return object;
    const namespace = cluster.read.get(Namespace, name ?? "");
    if (!namespace) throw ApiError.notFound(Namespace, name ?? "");
    if (!isDeleting(namespace)) return object;
    const cause = {
      reason: "NamespaceTerminating",
      message: `namespace ${name} is being terminated`,
      field: "metadata.namespace",
    };
    const why = `unable to create new content in namespace ${name} because it is being terminated`;
    throw ApiError.forbidden(kind, object.metadata.name ?? generateName, why, [cause]);
  },
};

const immortalNamespaces: Admission<Namespace> = {
  kind: Namespace,
  operations: ["delete"],
  validate({ object: { metadata } }) {
    if (IMMORTAL_NAMESPACES.has(metadata.name))
      throw ApiError.forbidden(Namespace, metadata.name, "this namespace may not be deleted");
  },
};

const newNodesAreNotReady: Admission<Node> = {
  kind: Node,
  operations: ["create"],
  mutate({ object: node }) {
    const { taints = [] } = node.spec;
    if (taints.some(({ key, effect }) => key === NOT_READY_TAINT && effect === "NoSchedule")) return node;
    return { ...node, spec: { ...node.spec, taints: [...taints, { key: NOT_READY_TAINT, effect: "NoSchedule" }] } };
  },
};

const podRefusal = ({ metadata }: Pod, why: string) =>
  ApiError.forbidden(Pod, metadata.name ?? metadata.generateName ?? "", why);

/** A pod takes its overhead, and further constraints on its node, from its RuntimeClass. */
const runtimeClass: Admission<Pod> = {
  kind: Pod,
  operations: ["create"],
  mutate({ object: pod, cluster: { read } }) {
    const { spec } = pod;
    const name = spec.runtimeClassName;
    if (!name && !spec.overhead) return pod;
    const found = name ? read.get(RuntimeClass, name) : undefined;
    const refusal = (why: string) => podRefusal(pod, `pod rejected: ${why}`);
    if (name && !found) throw refusal(`RuntimeClass ${JSON.stringify(name)} not found`);
    const overhead = found?.overhead?.podFixed;
    if (spec.overhead && !overhead)
      throw refusal("Pod Overhead set without corresponding RuntimeClass defined Overhead");
    if (spec.overhead && !equal(spec.overhead, overhead))
      throw refusal("Pod's Overhead doesn't match RuntimeClass's defined Overhead");
    const { nodeSelector, tolerations = [] } = found?.scheduling ?? {};
    return {
      ...pod,
      spec: {
        ...spec,
        overhead,
        nodeSelector: { ...spec.nodeSelector, ...nodeSelector },
        tolerations: [...(spec.tolerations ?? []), ...tolerations],
      },
    };
  },
};

const priority: Admission<Pod> = {
  kind: Pod,
  operations: ["create", "update"],
  mutate({ object: pod, old, cluster: { read } }) {
    const { spec } = pod;
    if (old) {
      if (spec.priority !== undefined && spec.preemptionPolicy) return pod;
      return { ...pod, spec: { priority: old.spec.priority, preemptionPolicy: old.spec.preemptionPolicy, ...spec } };
    }
    const refusal = (why: string) => podRefusal(pod, why);
    const name = spec.priorityClassName;
    const found = name ? read.get(PriorityClass, name) : read.all(PriorityClass).find((each) => each.globalDefault);
    if (name && !found) throw refusal(`no PriorityClass with name ${name} was found`);
    const { value = 0, preemptionPolicy = "PreemptLowerPriority" } = found ?? {};
    if (spec.priority !== undefined && spec.priority !== value) {
      const computed = `priority admission controller computed ${value} from the given PriorityClass name`;
      throw refusal(`the integer value of priority (${spec.priority}) must not be provided in pod spec; ${computed}`);
    }
    if (spec.preemptionPolicy !== undefined && spec.preemptionPolicy !== preemptionPolicy) {
      const computed = `priority admission controller computed ${preemptionPolicy} from the given PriorityClass name`;
      throw refusal(
        `the string value of PreemptionPolicy (${spec.preemptionPolicy}) must not be provided in pod spec; ${computed}`,
      );
    }
    return { ...pod, spec: { ...spec, priorityClassName: found?.metadata.name, priority: value, preemptionPolicy } };
  },
};

const DEFAULT_TOLERATIONS = Object.freeze(
  [NOT_READY_TAINT, UNREACHABLE_TAINT].map((key) =>
    Object.freeze({ key, operator: "Exists", effect: "NoExecute", tolerationSeconds: 300 }),
  ),
);

const defaultTolerations: Admission<Pod> = {
  kind: Pod,
  operations: ["create", "update"],
  mutate({ object: pod, old }) {
    if (pod.spec.tolerations && pod.spec.tolerations === old?.spec.tolerations) return pod;
    const { tolerations } = pod.spec;
    if (!tolerations) return { ...pod, spec: { ...pod.spec, tolerations: DEFAULT_TOLERATIONS } };
    const lacking = DEFAULT_TOLERATIONS.filter(
      (wanted) =>
        !tolerations.some(
          ({ key = wanted.key, effect = wanted.effect }) => key === wanted.key && effect === wanted.effect,
        ),
    );
    return lacking.length === 0 ? pod : { ...pod, spec: { ...pod.spec, tolerations: [...tolerations, ...lacking] } };
  },
};

const defaultStorageClass: Admission<PersistentVolumeClaim> = {
  kind: PersistentVolumeClaim,
  operations: ["create"],
  mutate({ object: claim, cluster: { read } }) {
    const isDefault = ({ metadata }: StorageClass) =>
      metadata.annotations?.["storageclass.kubernetes.io/is-default-class"] === "true";
    const storageClassName = claim.spec.storageClassName ?? read.all(StorageClass).findLast(isDefault)?.metadata.name;
    return { ...claim, spec: { ...claim.spec, storageClassName } };
  },
};

const sizeOf = ({ spec }: PersistentVolumeClaim): string => spec.resources.requests?.storage ?? "0";

const claimsGrowOnlyIfTheirClassAllows: Admission<PersistentVolumeClaim> = {
  kind: PersistentVolumeClaim,
  operations: ["update"],
  validate({ object: claim, old, cluster: { read } }) {
    if (!old || compareQuantities(sizeOf(claim), sizeOf(old)) <= 0) return;
    if (read.get(StorageClass, old.spec.storageClassName ?? "")?.allowVolumeExpansion) return;
    const why =
      "only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize";
    throw ApiError.forbidden(PersistentVolumeClaim, claim.metadata.name, why);
  },
};

function protect<T extends KubeObject>(kind: Kind<T>, finalizer: string): Admission<T> {
  return {
    kind,
    operations: ["create"],
    mutate({ object }) {
      const { finalizers = [] } = object.metadata;
      return finalizers.includes(finalizer) ? object : withMetadata(object, { finalizers: [...finalizers, finalizer] });
    },
  };
}

export const builtinAdmission: readonly Admission[] = [
  liveNamespace,
  immortalNamespaces,
  newNodesAreNotReady,
  priority,
  defaultTolerations,
  runtimeClass,
  defaultStorageClass,
  claimsGrowOnlyIfTheirClassAllows,
  protect(PersistentVolumeClaim, CLAIM_PROTECTION),
  protect(PersistentVolume, VOLUME_PROTECTION),
];
