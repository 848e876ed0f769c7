// On an update, upstream runs some kinds' checks more than once. The message names each fault once, but `causes` has every repeat.
import { validateMetadata } from "@orrery/apiserver";
import { equal, type FieldError } from "@orrery/model";
import { validateFinalizerNames } from "../validation/basics.ts";
import type { Behaviour } from "./behaviour.ts";

const names = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** The rules of a create run first, and those of an update after them. */
const VALIDATED_TWICE = names(`
  ClusterRole ClusterRoleBinding Ingress Job NetworkPolicy Node PersistentVolume PersistentVolumeClaim
  ReplicationController Role RoleBinding StorageClass`);

const METADATA_ONCE_MORE = names(`
  ConfigMap ControllerRevision CSINode CSIStorageCapacity DeviceClass Endpoints IngressClass IPAddress Namespace Pod
  ResourceClaim ResourceClaimTemplate RuntimeClass Secret ServiceAccount VolumeAttachment`);

const METADATA_TWICE_MORE = names(`
  ClusterRole ClusterRoleBinding PersistentVolumeClaim Role RoleBinding VolumeAttributesClass`);

/** The whole validation of a built-in kind, beyond what the API server checks for every kind. */
export function validatorOf(kind: string, behaviour: Behaviour): NonNullable<Behaviour["validate"]> {
  const isTwice = VALIDATED_TWICE.has(kind);
  const repeats = METADATA_TWICE_MORE.has(kind) ? 2 : Number(isTwice || METADATA_ONCE_MORE.has(kind));

  return (object, old, cluster) => {
    const { metadata } = object;
    const skipsFinalizers = behaviour.allowsAnyFinalizer || metadata.finalizers === old?.metadata.finalizers;
    const ofFinalizers = skipsFinalizers ? [] : [...validateFinalizerNames("metadata.finalizers", metadata.finalizers)];
    const ofKind = [...(behaviour.validate?.(object, old, cluster) ?? [])];
    if (!old || repeats === 0) return [...ofFinalizers, ...ofKind];

    const again = [...validateMetadata(metadata, behaviour.nameSyntax, old.metadata), ...ofFinalizers];
    const isAlsoOnUpdate = (error: FieldError) => ofKind.some((other) => equal(error, other));
    const ofCreate = isTwice && ofKind.length > 0 ? [...(behaviour.validate?.(object, undefined, cluster) ?? [])] : [];
    return [...ofFinalizers, ...again, ...(repeats > 1 ? again : []), ...ofCreate.filter(isAlsoOnUpdate), ...ofKind];
  };
}
