import { validateLabelSelector } from "@orrery/apiserver";
import {
  compareQuantities,
  dnsSubdomain,
  equal,
  type FieldError,
  type FieldErrors,
  forbidden,
  invalid,
  oneOf,
  required,
} from "@orrery/model";
import type { PersistentVolumeClaimSpec } from "../generated/types.ts";
import { optionalName, present } from "./basics.ts";

const ACCESS_MODES = ["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"];
export const VOLUME_MODES = ["Block", "Filesystem"];

export function* validateAccessModes(path: string, modes: readonly string[] = []): FieldErrors {
  for (const mode of modes) yield* oneOf(path, mode, ACCESS_MODES);
  if (modes.includes("ReadWriteOncePod") && new Set(modes).size > 1) {
    yield forbidden(path, "may not use ReadWriteOncePod with other access modes");
  }
}

export const validateSize = (path: string, size: string): FieldError[] =>
  compareQuantities(size, "0") <= 0 ? [invalid(path, size, "must be greater than zero")] : [];

export function* validateClaimSpec(spec: PersistentVolumeClaimSpec, path: string): FieldErrors {
  if (!spec.accessModes) yield required(`${path}.accessModes`, "at least 1 access mode is required");
  yield* validateLabelSelector(spec.selector, `${path}.selector`);
  yield* validateAccessModes(`${path}.accessModes`, spec.accessModes);
  const size = spec.resources.requests?.storage;
  yield* size === undefined
    ? [required(`${path}.resources[storage]`)]
    : validateSize(`${path}.resources[storage]`, size);
  yield* optionalName(`${path}.storageClassName`, spec.storageClassName, dnsSubdomain);
  yield* oneOf(`${path}.volumeMode`, spec.volumeMode, VOLUME_MODES);
  for (const field of ["dataSource", "dataSourceRef"] as const) {
    const source = spec[field];
    if (!source) continue;
    yield* present(`${path}.${field}.name`, source.name);
    yield* present(`${path}.${field}.kind`, source.kind);
    if (!source.apiGroup && source.kind !== "PersistentVolumeClaim") {
      yield invalid(
        `${path}.${field}`,
        source.kind,
        "must be 'PersistentVolumeClaim' when referencing the default apiGroup",
      );
    }
  }
  const { dataSource, dataSourceRef } = spec;
  if (dataSource && dataSourceRef && !dataSourceRef.namespace && !equal(dataSource, dataSourceRef)) {
    yield invalid(path, {}, "must match dataSourceRef");
  }
}
