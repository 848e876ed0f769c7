import { type FieldError, type FieldErrors, invalid, oneOf, required } from "@orrery/model";
import type { KeyToPath, Volume } from "../generated/types.ts";
import { choose, itemsAt, present, uniqueLabel, validateRelativePath } from "./basics.ts";
import { FILE_FIELDS, validateFieldRef } from "./environment.ts";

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

const validateMode = (path: string, mode: number | undefined): FieldError[] =>
  mode !== undefined && (mode < 0 || mode > 0o777)
    ? [invalid(path, mode, "must be a number between 0 and 0777 (octal), both inclusive")]
    : [];

function* validateFiles(source: { defaultMode?: number; items?: readonly KeyToPath[] }, path: string): FieldErrors {
  yield* validateMode(`${path}.defaultMode`, source.defaultMode);
  for (const [item, at] of itemsAt(`${path}.items`, source.items)) {
    yield* present(`${at}.key`, item.key);
    yield* present(`${at}.path`, item.path);
    yield* validateRelativePath(`${at}.path`, item.path);
    yield* validateMode(`${at}.mode`, item.mode);
  }
}

function* validateSource(volume: Volume, at: string): FieldErrors {
  const {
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
  if (hostPath) {
    yield* present(`${at}.path`, hostPath.path);
    if (hostPath.path.split("/").includes("..")) yield invalid(`${at}.path`, hostPath.path, "must not contain '..'");
    if (hostPath.path) yield* oneOf(`${at}.type`, hostPath.type, HOST_PATH_TYPES);
  } else if (secret) {
    yield* present(`${at}.secretName`, secret.secretName);
    yield* validateFiles(secret, at);
  } else if (nfs) {
    yield* present(`${at}.server`, nfs.server);
    yield* present(`${at}.path`, nfs.path);
    if (!nfs.path.startsWith("/")) yield invalid(`${at}.path`, nfs.path, "must be an absolute path");
  } else if (claim) {
    yield* present(`${at}.claimName`, claim.claimName);
  } else if (downwardAPI) {
    for (const { fieldRef } of downwardAPI.items ?? []) {
      if (fieldRef) yield* validateFieldRef(fieldRef, `${at}.fieldRef`, FILE_FIELDS);
    }
  } else if (configMap) {
    yield* present(`${at}.name`, configMap.name);
    yield* validateFiles(configMap, at);
  } else if (projected) {
    yield* validateMode(`${at}.defaultMode`, projected.defaultMode);
  } else if (csi) {
    yield* present(`${at}.driver`, csi.driver);
  } else if (ephemeral && !ephemeral.volumeClaimTemplate) {
    yield required(`${at}.volumeClaimTemplate`);
  }
}

/** Returns the names that a container may mount. A faulty volume is not among them, so its mounts are faults too. */
export function* validateVolumes(
  volumes: readonly Volume[] | undefined,
  path: string,
): Generator<FieldError, Set<string>> {
  const [names, mountable] = [new Set<string>(), new Set<string>()];
  for (const [volume, at] of itemsAt(path, volumes)) {
    const given = Object.keys(volume).filter((key) => key !== "name");
    const sources = [...new Set([...CHECKED_FIRST.filter((key) => given.includes(key)), ...given])] as (keyof Volume)[];
    const [source = "emptyDir"] = sources;
    const errors = [
      ...validateSource({ name: volume.name, [source]: volume[source] }, `${at}.${source}`),
      ...choose(volume, at, sources, "volume type"),
      ...uniqueLabel(`${at}.name`, volume.name, names),
    ];
    yield* errors;
    if (errors.length === 0) mountable.add(volume.name);
  }
  return mountable;
}
