// On an update, upstream runs some kinds' checks more than once. The message names each fault once, but `causes` has every repeat.
import { validateMetadata } from "@orrery/apiserver";
import { equal, type FieldError } from "@orrery/model";
import type { Behaviour } from "./behaviour.ts";

const names = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** The rules of a create run first, and those of an update after them. */
const VALIDATED_TWICE = names(`
  ClusterRole ClusterRoleBinding Job NetworkPolicy Node PersistentVolume PersistentVolumeClaim ReplicationController
  Role RoleBinding`);

const METADATA_ONCE_MORE = names(`
  ConfigMap ControllerRevision CSINode CSIStorageCapacity DeviceClass Endpoints Ingress IngressClass IPAddress Namespace
  Pod ResourceClaim ResourceClaimTemplate RuntimeClass Secret ServiceAccount StorageClass VolumeAttachment`);

const METADATA_TWICE_MORE = names(`
  ClusterRole ClusterRoleBinding PersistentVolumeClaim Role RoleBinding VolumeAttributesClass`);

export function withRepeats(kind: string, rules: Behaviour): Behaviour {
  const [isTwice, repeatsMetadata] = [VALIDATED_TWICE.has(kind), METADATA_TWICE_MORE.has(kind)];
  if (!isTwice && !repeatsMetadata) return { ...rules, rechecksMetadata: METADATA_ONCE_MORE.has(kind) };
  return {
    ...rules,
    rechecksMetadata: true,
    *validate(object, old, cluster) {
      const faults = [...(rules.validate?.(object, old, cluster) ?? [])];
      if (old && repeatsMetadata) {
        yield* validateMetadata(object.metadata, rules.nameSyntax, old.metadata);
        yield* rules.validateFinalizers?.(object.metadata.finalizers ?? []) ?? [];
      }
      if (old && isTwice && faults.length > 0) {
        const isAmongFaults = (error: FieldError) => faults.some((fault) => equal(fault, error));
        yield* [...(rules.validate?.(object, undefined, cluster) ?? [])].filter(isAmongFaults);
      }
      yield* faults;
    },
  };
}
