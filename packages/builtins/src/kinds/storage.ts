import { type Part, statusPart } from "@orrery/apiserver";
import {
  compareQuantities,
  dnsSubdomain,
  equal,
  type FieldError,
  type FieldErrors,
  forbidden,
  invalid,
  type Labels,
  oneOf,
  parseQuantity,
  qualifiedName,
  required,
  sortedEntries,
  timestamp,
  unsupported,
} from "@orrery/model";
import type {
  PersistentVolume,
  PersistentVolumeClaim,
  PersistentVolumeClaimSpec,
  PersistentVolumeSource,
  PersistentVolumeSpec,
  StorageClass,
} from "../generated/types.ts";
import { jsonNameOf, typeTable } from "../type-table.ts";
import { choose, immutable, optionalName, present, requiredName } from "../validation/basics.ts";
import { validateAccessModes, validateClaimSpec, validateSize, VOLUME_MODES } from "../validation/claim-spec.ts";
import { goForm } from "../validation/go-form.ts";
import { validateNodeSelector } from "../validation/placement.ts";
import { fractionalBytes } from "../validation/pod-warnings.ts";
import { validateDriver, validateVolumeSource } from "../validation/volumes.ts";
import type { Behaviour } from "./behaviour.ts";

export const CLAIM_PROTECTION = "kubernetes.io/pvc-protection";
export const VOLUME_PROTECTION = "kubernetes.io/pv-protection";

/** The spec with every field that may change put back as it was. */
function withoutAllowedChanges(spec: PersistentVolumeClaimSpec, old: PersistentVolumeClaim): PersistentVolumeClaimSpec {
  const isBound = old.status.phase === "Bound";
  const { requests } = spec.resources;
  const storage = old.spec.resources.requests?.storage ?? "0";
  const resources = { ...spec.resources, requests: requests && { ...requests, storage } };
  return {
    ...spec,
    volumeName: old.spec.volumeName === undefined ? undefined : spec.volumeName,
    storageClassName: old.spec.storageClassName === undefined ? undefined : spec.storageClassName,
    ...(isBound && { resources, volumeAttributesClassName: old.spec.volumeAttributesClassName }),
  };
}

/** `dataSource` alone can name only these. Anything else in it is dropped. */
const CLASSIC_SOURCES = new Set(["/PersistentVolumeClaim", "snapshot.storage.k8s.io/VolumeSnapshot"]);

/** Each of the two fields that name a claim's source fills in the other. */
function withBothSources(claim: PersistentVolumeClaim, old: PersistentVolumeClaim | undefined): PersistentVolumeClaim {
  const { dataSource, dataSourceRef } = claim.spec;
  const isKnown = dataSource && CLASSIC_SOURCES.has(`${dataSource.apiGroup ?? ""}/${dataSource.kind}`);
  if (dataSource && !isKnown && !dataSourceRef && !old?.spec.dataSource) {
    return { ...claim, spec: { ...claim.spec, dataSource: undefined } };
  }
  const shared = dataSource ?? (dataSourceRef?.namespace ? undefined : dataSourceRef);
  return shared
    ? { ...claim, spec: { ...claim.spec, dataSource: shared, dataSourceRef: dataSourceRef ?? shared } }
    : claim;
}

const validateCapacity = (path: string, capacity: Labels | undefined): FieldError[] =>
  sortedEntries(capacity)
    .filter(([, amount]) => amount.startsWith("-"))
    .map(([name, amount]) =>
      invalid(
        `${path}[${name}]`,
        Number(parseQuantity(amount).nanos / 1_000_000_000n),
        "must be a valid resource quantity",
      ),
    );

export const claimBehaviour: Behaviour<PersistentVolumeClaim> = {
  subresources: { status: statusPart(({ status }) => validateCapacity("status.capacity", status.capacity)) },
  returnsDeleted: true,
  prepare: withBothSources,
  warnings: ({ spec }) => fractionalBytes("spec.resources.requests[storage]", spec.resources.requests?.storage),

  *validate({ spec }, old) {
    yield* validateClaimSpec(spec, "spec");
    if (!old) return;
    if (!equal(withoutAllowedChanges(spec, old), old.spec)) {
      yield forbidden(
        "spec",
        "spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims",
      );
    }
    const size = spec.resources.requests?.storage ?? "0";
    const shrinks = compareQuantities(size, old.spec.resources.requests?.storage ?? "0") < 0;
    if (shrinks && compareQuantities(size, old.status.capacity?.storage ?? "0") <= 0) {
      yield forbidden("spec.resources.requests.storage", "field can not be less than status.capacity");
    }
    yield* immutable("volumeMode", spec.volumeMode, old.spec.volumeMode);
  },
};

const SOURCES = (typeTable.structs["core.v1.PersistentVolumeSource"]?.fields ?? []).map(
  jsonNameOf,
) as (keyof PersistentVolumeSource)[];

function* validateBacking(spec: PersistentVolumeSpec): FieldErrors {
  const { nodeAffinity, local, hostPath, nfs, csi } = spec;
  if (nodeAffinity) {
    yield* nodeAffinity.required
      ? validateNodeSelector(nodeAffinity.required, "spec.nodeAffinity.required")
      : [required("spec.nodeAffinity.required", "must specify required node constraints")];
  }
  const source = yield* choose(spec, "spec", SOURCES, "volume type");
  if (!source) yield required("spec", "must specify a volume type");
  yield* validateVolumeSource({ hostPath: hostPath ?? local, nfs }, `spec.${source}`);
  if (csi && source === "csi")
    yield* [...validateDriver("spec.csi.driver", csi.driver), ...present("spec.csi.volumeHandle", csi.volumeHandle)];
  if (local && !nodeAffinity) yield required("spec.nodeAffinity", "Local volume requires node affinity");
}

/** The server dates a change of phase, unless the writer has. */
const volumeStatus: Part<PersistentVolume> = {
  ...statusPart(),
  prepare({ metadata, status }, old, cluster) {
    const { phase, lastPhaseTransitionTime: before } = old.status;
    const given = status.lastPhaseTransitionTime ?? before;
    const lastPhaseTransitionTime = status.phase !== phase && given === before ? timestamp(cluster.now()) : given;
    return { ...old, metadata, status: { ...status, lastPhaseTransitionTime } };
  },
};

export const volumeBehaviour: Behaviour<PersistentVolume> = {
  subresources: { status: volumeStatus },
  returnsDeleted: true,
  prepare: (volume, old, cluster) =>
    old ? volume : { ...volume, status: { phase: "Pending", lastPhaseTransitionTime: timestamp(cluster.now()) } },

  *validate({ spec }, old) {
    const { accessModes, capacity } = spec;
    yield* present("spec.accessModes", accessModes);
    yield* validateAccessModes("spec.accessModes", accessModes);
    yield* present("spec.capacity", capacity);
    if (!capacity?.storage || Object.keys(capacity).length > 1)
      yield unsupported("spec.capacity", capacity, ["storage"]);
    else yield* validateSize("spec.capacity[storage]", capacity.storage);
    yield* validateCapacity("spec.capacity", capacity);
    yield* oneOf("spec.persistentVolumeReclaimPolicy", spec.persistentVolumeReclaimPolicy, [
      "Delete",
      "Recycle",
      "Retain",
    ]);
    yield* validateBacking(spec);
    yield* optionalName("spec.storageClassName", spec.storageClassName, dnsSubdomain);
    yield* oneOf("spec.volumeMode", spec.volumeMode, VOLUME_MODES);
    if (!old) return;
    if (SOURCES.some((source) => !equal(spec[source], old.spec[source]))) {
      yield forbidden("spec.persistentvolumesource", "spec.persistentvolumesource is immutable after creation");
    }
    yield* immutable("volumeMode", spec.volumeMode, old.spec.volumeMode);
    if (old.spec.nodeAffinity && !equal(spec.nodeAffinity, old.spec.nodeAffinity)) {
      yield invalid(
        "nodeAffinity",
        goForm(spec.nodeAffinity, "*core.v1.VolumeNodeAffinity"),
        "field is immutable, except for updating from beta label to GA",
      );
    }
  },
};

export const storageClassBehaviour: Behaviour<StorageClass> = {
  returnsDeleted: true,

  *validate(storageClass, old) {
    const { provisioner, reclaimPolicy, volumeBindingMode } = storageClass;
    yield* requiredName("provisioner", provisioner.toLowerCase(), qualifiedName);
    if (reclaimPolicy) yield* oneOf("reclaimPolicy", reclaimPolicy, ["Delete", "Retain"]);
    yield* oneOf("volumeBindingMode", volumeBindingMode, ["Immediate", "WaitForFirstConsumer"]);
    if (!old) return;
    for (const field of ["parameters", "provisioner", "reclaimPolicy"] as const) {
      if (!equal(storageClass[field], old[field])) yield forbidden(field, `updates to ${field} are forbidden.`);
    }
    yield* immutable("volumeBindingMode", volumeBindingMode, old.volumeBindingMode);
  },
};
