import { type FieldErrors, groupOf, invalid, type KubeObject, type OwnerReference } from "@orrery/model";
import type { WriteRequest } from "./write-request.ts";

export function* validateOwners(owners: readonly OwnerReference[], path: string): FieldErrors {
  let controller: OwnerReference | undefined;
  for (const owner of owners) {
    const version = owner.apiVersion.slice(owner.apiVersion.indexOf("/") + 1);
    if (version === "" || version.includes("/"))
      yield invalid(`${path}.apiVersion`, owner.apiVersion, "version must not be empty");
    for (const field of ["kind", "name", "uid"] as const) {
      if (owner[field] === "") yield invalid(`${path}.${field}`, "", "must not be empty");
    }
    if (owner.kind === "Event" && groupOf(owner.apiVersion) === "") {
      yield invalid(path, owner, "/v1, Kind=Event is disallowed from being an owner");
    }
    if (owner.controller && controller) {
      const both = `${controller.kind}/${controller.name} and ${owner.kind}/${owner.name}`;
      yield invalid(
        path,
        owners,
        `Only one reference can have Controller set to true. Found "true" in references for ${both}`,
      );
    }
    if (owner.controller) controller ??= owner;
  }
}

/** Drops the owner references that repeat an earlier one in every field, with a warning. */
export function withDistinctOwners(object: KubeObject, { warn }: WriteRequest, stage = ""): KubeObject {
  const owners = object.metadata.ownerReferences;
  if (!owners || owners.length < 2) return object;
  const distinct = new Map<string, OwnerReference>();
  const repeated: string[] = [];
  for (const owner of owners) {
    // Decoding has put the fields in one order.
    const text = JSON.stringify(owner);
    if (distinct.has(text)) repeated.push(owner.uid);
    else distinct.set(text, owner);
  }
  if (repeated.length === 0) return object;
  warn?.(
    `.metadata.ownerReferences contains duplicate entries${stage}; API server dedups owner references in 1.20+, ` +
      `and may reject such requests as early as 1.24; please fix your requests; duplicate UID(s) observed: ${repeated.join(", ")}`,
  );
  const metadata = Object.freeze({ ...object.metadata, ownerReferences: Object.freeze([...distinct.values()]) });
  return Object.freeze({ ...object, metadata });
}
