// The volumes whose content is a set of files made from other objects.
import { type FieldError, type FieldErrors, forbidden, invalid, required } from "@orrery/model";
import type { DownwardAPIVolumeFile, KeyToPath, ProjectedVolumeSource } from "../generated/types.ts";
import { isRepeat, itemsAt, present, validateRelativePath } from "./basics.ts";
import { FILE_FIELDS, validateFieldRef, validateResourceRef } from "./environment.ts";

interface Files<Item> {
  readonly defaultMode?: number;
  readonly items?: readonly Item[];
}

const MIN_TOKEN_SECONDS = 600;

const validateMode = (path: string, mode: number | undefined): FieldError[] =>
  mode !== undefined && (mode < 0 || mode > 0o777)
    ? [invalid(path, mode, "must be a number between 0 and 0777 (octal), both inclusive")]
    : [];

function* validateFilePath(path: string, file: string): FieldErrors {
  yield* present(path, file);
  yield* validateRelativePath(path, file);
  if (file.startsWith("..") && !file.startsWith("../")) yield invalid(path, file, "must not start with '..'");
}

export function* validateKeyFiles({ defaultMode, items }: Files<KeyToPath>, path: string): FieldErrors {
  yield* validateMode(`${path}.defaultMode`, defaultMode);
  for (const [item, at] of itemsAt(`${path}.items`, items)) {
    yield* present(`${at}.key`, item.key);
    yield* validateFilePath(`${at}.path`, item.path);
    yield* validateMode(`${at}.mode`, item.mode);
  }
}

/** Upstream leaves the item out of these paths. */
export function* validateDownwardFiles(
  { defaultMode, items = [] }: Files<DownwardAPIVolumeFile>,
  path: string,
): FieldErrors {
  yield* validateMode(`${path}.defaultMode`, defaultMode);
  for (const { path: file, fieldRef, resourceFieldRef, mode } of items) {
    yield* validateFilePath(`${path}.path`, file);
    if (fieldRef) {
      yield* validateFieldRef(fieldRef, `${path}.fieldRef`, FILE_FIELDS);
      if (resourceFieldRef)
        yield invalid(path, "resource", "fieldRef and resourceFieldRef can not be specified simultaneously");
    } else if (resourceFieldRef) {
      const at = `${path}.resourceFieldRef`;
      yield* resourceFieldRef.containerName
        ? validateResourceRef(resourceFieldRef, at)
        : [required(`${at}.containerName`)];
    } else yield required(path, "one of fieldRef and resourceFieldRef is required");
    yield* validateMode(`${path}.mode`, mode);
  }
}

export function* validateProjection({ defaultMode, sources }: ProjectedVolumeSource, path: string): FieldErrors {
  yield* validateMode(`${path}.defaultMode`, defaultMode);
  const taken = new Set<string>();
  const clashes = (items: readonly { readonly path: string }[] = [], name?: string) =>
    items
      .filter((item) => item.path && isRepeat(taken, item.path))
      .map((item) => invalid(path, name ?? item.path, "conflicting duplicate paths"));
  for (const [source, at] of itemsAt(`${path}.sources`, sources)) {
    for (const type of ["secret", "configMap"] as const) {
      const keys = source[type];
      if (!keys) continue;
      yield* present(`${at}.${type}.name`, keys.name);
      yield* validateKeyFiles(keys, `${at}.${type}`);
      yield* clashes(keys.items, keys.name ?? "");
    }
    const { downwardAPI, serviceAccountToken: token } = source;
    if (downwardAPI) yield* [...validateDownwardFiles(downwardAPI, `${at}.downwardAPI`), ...clashes(downwardAPI.items)];
    if (token) {
      const { expirationSeconds: seconds = MIN_TOKEN_SECONDS } = token;
      if (seconds < MIN_TOKEN_SECONDS) {
        yield invalid(
          `${at}.serviceAccountToken.expirationSeconds`,
          seconds,
          "may not specify a duration less than 10 minutes",
        );
      }
      yield* validateFilePath(`${path}.path`, token.path);
    }
    if (Object.keys(source).length > 1) yield forbidden(at, "may not specify more than 1 volume type per source");
  }
}
