import { equal, isList, isRecord, type KubeObject, own, type OwnerReference } from "@orrery/model";
import { GROUP } from "../api/common.ts";
import { CORE_MAPPINGS } from "./core.ts";
import { type Mapping, type Surroundings, unchanged } from "./mapping.ts";

export const V1BETA1 = `${GROUP}/v1beta1`;
export const V1BETA2 = `${GROUP}/v1beta2`;

export function withOwnersIn<T extends Pick<KubeObject, "metadata">>(apiVersion: string, object: T): T {
  const other = apiVersion === V1BETA1 ? V1BETA2 : V1BETA1;
  const owners = object.metadata.ownerReferences;
  if (!owners?.some((owner) => owner.apiVersion === other)) return object;
  const converted = (owner: OwnerReference) => (owner.apiVersion === other ? { ...owner, apiVersion } : owner);
  return { ...object, metadata: { ...object.metadata, ownerReferences: owners.map(converted) } };
}

export const coreMappingOf = (kind: string): Mapping => own(CORE_MAPPINGS, kind) ?? unchanged;

/** Any object but a v1beta1 one of Cluster API's own kinds is returned as it is. */
export function toV1beta2<T extends KubeObject>(object: KubeObject): T {
  if (object.apiVersion !== V1BETA1) return object as T;
  return { spec: {}, ...(coreMappingOf(object.kind).up(object) as T), apiVersion: V1BETA2 };
}

/**
 * Takes from `stored` each part in which `next` does not differ from `base`, the stored object after a round trip.
 * So what v1beta2 cannot say, such as the spelling of a duration, outlives a change to something else.
 */
function keeping(next: unknown, base: unknown, stored: unknown): unknown {
  if (equal(next, base)) return stored;
  if (isRecord(next) && isRecord(base) && isRecord(stored)) {
    const keys = Object.keys({ ...stored, ...next });
    const entries = keys.map((key) => [key, keeping(own(next, key), own(base, key), own(stored, key))]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  if (!isList(next) || !isList(base) || !isList(stored) || base.length !== stored.length) return next;
  return next.map((item, index) => {
    const same = equal(item, base[index]) ? index : base.findIndex((candidate) => equal(candidate, item));
    if (same >= 0) return stored[same];
    return next.length === base.length ? keeping(item, base[index], stored[index]) : item;
  });
}

/** `stored` is the object that this one is to replace. */
export function stepDown(
  mapping: Mapping,
  object: KubeObject,
  apiVersionOf: Surroundings["apiVersionOf"],
  stored?: KubeObject,
): KubeObject {
  const down = (value: unknown) => mapping.down(value, { namespace: object.metadata.namespace, apiVersionOf });
  const next = stored ? keeping(down(object), down(mapping.up(stored)), stored) : down(object);
  return { ...(next as KubeObject), metadata: object.metadata };
}
