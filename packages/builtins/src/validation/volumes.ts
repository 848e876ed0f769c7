import { validateLabels } from "@orrery/apiserver";
import { dnsSubdomain, type FieldError, type FieldErrors, forbidden, invalid, oneOf, tooLong } from "@orrery/model";
import type { HostPathVolumeSource, Volume, VolumeSource } from "../generated/types.ts";
import { choose, itemsAt, optionalName, present, stepsBack, uniqueLabel, validateName } from "./basics.ts";
import { validateClaimSpec } from "./claim-spec.ts";
import { validateDownwardFiles, validateKeyFiles, validateProjection } from "./volume-files.ts";

const MAX_DRIVER_BYTES = 63;

const HOST_PATH_TYPES = [
  "",
  "BlockDevice",
  "CharDevice",
  "Directory",
  "DirectoryOrCreate",
  "File",
  "FileOrCreate",
  "Socket",
];

/** The order in which upstream looks at the common sources, which decides the one that it blames. */
const CHECKED_FIRST = ["emptyDir", "hostPath", "secret", "nfs", "persistentVolumeClaim", "downwardAPI", "configMap"];

/** The volumes of a pod that a container may use, by name. */
export type Mountable = ReadonlyMap<string, Volume>;

function* validateHostPath({ path, type }: HostPathVolumeSource, at: string): FieldErrors {
  yield* present(`${at}.path`, path);
  if (stepsBack(path)) yield invalid(`${at}.path`, path, "must not contain '..'");
  if (path) yield* oneOf(`${at}.type`, type, HOST_PATH_TYPES);
}

export function* validateDriver(path: string, driver: string): FieldErrors {
  yield* present(path, driver);
  if (driver.length > MAX_DRIVER_BYTES) yield tooLong(path, MAX_DRIVER_BYTES);
  yield* validateName(path, driver, (name) => dnsSubdomain(name.toLowerCase()));
}

export function* validateVolumeSource(volume: VolumeSource, at: string): FieldErrors {
  const {
    emptyDir,
    hostPath,
    secret,
    configMap,
    persistentVolumeClaim: claim,
    nfs,
    downwardAPI,
    projected,
    csi,
    ephemeral,
  } = volume;
  if (emptyDir?.sizeLimit?.startsWith("-")) {
    yield forbidden(`${at}.sizeLimit`, "SizeLimit field must be a valid resource quantity");
  } else if (hostPath) {
    yield* validateHostPath(hostPath, at);
  } else if (secret) {
    yield* present(`${at}.secretName`, secret.secretName);
    yield* validateKeyFiles(secret, at);
  } else if (nfs) {
    yield* present(`${at}.server`, nfs.server);
    yield* present(`${at}.path`, nfs.path);
    if (!nfs.path.startsWith("/")) yield invalid(`${at}.path`, nfs.path, "must be an absolute path");
  } else if (claim) {
    yield* present(`${at}.claimName`, claim.claimName);
  } else if (downwardAPI) {
    yield* validateDownwardFiles(downwardAPI, at);
  } else if (configMap) {
    yield* present(`${at}.name`, configMap.name);
    yield* validateKeyFiles(configMap, at);
  } else if (projected) {
    yield* validateProjection(projected, at);
  } else if (csi) {
    yield* validateDriver(`${at}.driver`, csi.driver);
    if (csi.nodePublishSecretRef) yield* present(`${at}.nodePublishSecretRef.name`, csi.nodePublishSecretRef.name);
    yield* optionalName(`${at}.name`, csi.nodePublishSecretRef?.name, dnsSubdomain);
  } else if (ephemeral) {
    const template = ephemeral.volumeClaimTemplate;
    yield* present(`${at}.volumeClaimTemplate`, template);
    yield* validateLabels(template?.metadata.labels, `${at}.volumeClaimTemplate.metadata.labels`);
    if (template) yield* validateClaimSpec(template.spec, `${at}.volumeClaimTemplate.spec`);
  }
}

/** Returns the names that a container may mount. A faulty volume is not among them, so its mounts are faults too. */
export function* validateVolumes(
  volumes: readonly Volume[] | undefined,
  path: string,
): Generator<FieldError, Mountable> {
  const [names, mountable] = [new Set<string>(), new Map<string, Volume>()];
  for (const [volume, at] of itemsAt(path, volumes)) {
    const given = Object.keys(volume).filter((key) => key !== "name");
    const sources = [...new Set([...CHECKED_FIRST.filter((key) => given.includes(key)), ...given])] as (keyof Volume)[];
    const [source = "emptyDir"] = sources;
    const errors = [
      ...validateVolumeSource({ [source]: volume[source] }, `${at}.${source}`),
      ...choose(volume, at, sources, "volume type"),
      ...uniqueLabel(`${at}.name`, volume.name, names),
    ];
    yield* errors;
    if (errors.length === 0) mountable.set(volume.name, volume);
  }
  return mountable;
}
