import { type FieldErrors, forbidden, invalid, missing, oneOf } from "@orrery/model";
import type { Container, VolumeDevice, VolumeMount } from "../generated/types.ts";
import { isRepeat, itemsAt, present, stepsBack, validateRelativePath } from "./basics.ts";
import type { Mountable } from "./volumes.ts";

function* validateRecursiveReadOnly(mount: VolumeMount, path: string): FieldErrors {
  const { recursiveReadOnly: mode, readOnly, mountPropagation = "None" } = mount;
  yield* oneOf(path, mode, ["Disabled", "Enabled", "IfPossible"]);
  if (mode !== "Enabled" && mode !== "IfPossible") return;
  if (!readOnly) yield forbidden(path, "may only be specified when readOnly is true");
  if (mountPropagation !== "None")
    yield forbidden(path, "may only be specified when mountPropagation is None or not specified");
}

export function* validateMounts(container: Container, path: string, volumes: Mountable): FieldErrors {
  const mountPaths = new Set<string>();
  for (const [mount, at] of itemsAt(path, container.volumeMounts)) {
    const { name, mountPath, subPath, subPathExpr, mountPropagation } = mount;
    yield* present(`${at}.name`, name);
    if (!volumes.has(name)) yield missing(`${at}.name`, name);
    yield* present(`${at}.mountPath`, mountPath);
    if (isRepeat(mountPaths, mountPath)) yield invalid(`${at}.mountPath`, mountPath, "must be unique");
    // Upstream leaves the index out of most of these paths.
    if (subPath) yield* validateRelativePath(`${path}.subPath`, subPath);
    if (subPath && subPathExpr)
      yield invalid(`${at}.subPathExpr`, subPathExpr, "subPathExpr and subPath are mutually exclusive");
    if (subPathExpr) yield* validateRelativePath(`${path}.subPathExpr`, subPathExpr);
    yield* oneOf(`${path}.mountPropagation`, mountPropagation, ["Bidirectional", "HostToContainer", "None"]);
    if (mountPropagation === "Bidirectional" && !container.securityContext?.privileged) {
      yield forbidden(
        `${path}.mountPropagation`,
        "Bidirectional mount propagation is available only to privileged containers",
      );
    }
    yield* validateRecursiveReadOnly(mount, `${path}.recursiveReadOnly`);
  }
}

export function* validateDevices(devices: readonly VolumeDevice[], path: string, volumes: Mountable): FieldErrors {
  const [names, paths] = [new Set<string>(), new Set<string>()];
  for (const [{ name, devicePath }, at] of itemsAt(path, devices)) {
    const volume = volumes.get(name);
    yield* present(`${at}.name`, name);
    if (isRepeat(names, name)) yield invalid(`${at}.name`, name, "must be unique");
    if (!volume) yield missing(`${at}.name`, name);
    else if (!volume.persistentVolumeClaim && !volume.ephemeral) {
      yield invalid(
        `${at}.name`,
        name,
        "can only use volume source type of PersistentVolumeClaim or Ephemeral for block mode",
      );
    }
    yield* present(`${at}.devicePath`, devicePath);
    if (isRepeat(paths, devicePath)) yield invalid(`${at}.devicePath`, devicePath, "must be unique");
    if (stepsBack(devicePath)) yield invalid(`${at}.devicePath`, devicePath, "can not contain backsteps ('..')");
  }
}
