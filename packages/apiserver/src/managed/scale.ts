// A Scale has no managedFields of its own. For the time of a write, it borrows the owners of its object's replicas.
import type { KubeObject } from "@orrery/model";
import { difference, fieldsAt, type FieldSet, intersection } from "@orrery/schema";
import { entriesOf, type Manager, storedManagers, withEntries } from "./managers.ts";

const REPLICAS = fieldsAt("spec.replicas");

export function withReplicaOwners(scale: KubeObject, object: KubeObject, replicas: FieldSet): KubeObject {
  const owners = [...storedManagers(object).values()].filter(({ fieldsV1 }) => intersection(fieldsV1, replicas));
  const { apiVersion } = scale;
  return withEntries(scale, entriesOf(owners.map((owner) => ({ ...owner, apiVersion, fieldsV1: REPLICAS }))));
}

/**
 * Hands the owners back. As upstream, it loses the time of a new owner, and does not know an updater again, whose
 * identity has changed with its version: that one's replicas move to an entry of their own.
 */
export function withOwnersOfScale(object: KubeObject, scale: KubeObject, replicas: FieldSet): KubeObject {
  const [managers, owners] = [storedManagers(object), storedManagers(scale)];
  for (const [identity, entry] of managers) {
    if (!intersection(entry.fieldsV1, replicas) || owners.delete(identity)) continue;
    managers.set(identity, { ...entry, fieldsV1: difference(entry.fieldsV1, replicas) });
  }
  for (const [identity, owner] of owners) {
    if (!intersection(owner.fieldsV1, REPLICAS)) continue;
    const time = managers.get(identity)?.time;
    const entry: Manager = { ...owner, apiVersion: object.apiVersion, time, fieldsV1: replicas };
    managers.set(identity, entry);
  }
  return withEntries(object, entriesOf(managers.values()));
}
