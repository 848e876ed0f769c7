import { compareQuantities, equal, forbidden, invalid, oneOf, required } from "@orrery/model";
import type { PersistentVolumeClaim, PersistentVolumeClaimSpec } from "../generated/types.ts";
import type { Behaviour } from "./behaviour.ts";

export const CLAIM_PROTECTION = "kubernetes.io/pvc-protection";
export const VOLUME_PROTECTION = "kubernetes.io/pv-protection";

const ACCESS_MODES = ["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"];

/** The spec with every field that may change put back as it was. */
function withoutAllowedChanges(spec: PersistentVolumeClaimSpec, old: PersistentVolumeClaim): PersistentVolumeClaimSpec {
  const isBound = old.status.phase === "Bound";
  return {
    ...spec,
    volumeName: old.spec.volumeName === undefined ? undefined : spec.volumeName,
    storageClassName: old.spec.storageClassName === undefined ? undefined : spec.storageClassName,
    ...(isBound && { resources: old.spec.resources, volumeAttributesClassName: old.spec.volumeAttributesClassName }),
  };
}

export const claimBehaviour: Behaviour<PersistentVolumeClaim> = {
  returnsDeleted: true,
  rechecksMetadata: true,

  *validate({ spec }, old) {
    if (!spec.accessModes) yield required("spec.accessModes", "at least 1 access mode is required");
    for (const mode of spec.accessModes ?? []) yield* oneOf("spec.accessModes", mode, ACCESS_MODES);
    const size = spec.resources.requests?.storage;
    if (size === undefined) yield required("spec.resources[storage]");
    else if (compareQuantities(size, "0") <= 0)
      yield invalid("spec.resources[storage]", size, "must be greater than zero");
    yield* oneOf("spec.volumeMode", spec.volumeMode, ["Block", "Filesystem"]);
    if (old && !equal(withoutAllowedChanges(spec, old), old.spec)) {
      yield forbidden(
        "spec",
        "spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims",
      );
    }
  },
};
