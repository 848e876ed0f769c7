import { readFileSync } from "node:fs";
import { isList, isRecord } from "@orrery/model";
import { FileError, SourceError } from "../errors.ts";
import { filesUnder, isFolder, MAX_SIZE, onceEach, readText } from "./disk.ts";
import { parseDocuments } from "./documents.ts";
import { type Manifest, manifestsIn } from "./manifests.ts";
import type { Source } from "./source.ts";

/** A fault of the input takes the place of what could not be read, so that the rest is still looked at. */
function orFault<T>(read: () => (T | SourceError)[]): (T | SourceError)[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileError) return [new SourceError({ file: error.path }, `it ${error.fault}`)];
    if (error instanceof SourceError) return [error];
    throw error;
  }
}

function manifestsOf(kind: string, file: string): (Manifest | SourceError)[] {
  return parseDocuments(readText(file), file).flatMap((document) => {
    if (document instanceof SourceError) return document;
    const { value, source } = document;
    const mayHoldOne = isRecord(value) && (value.kind === kind || (isList(value.items) && "kind" in value));
    return mayHoldOne ? orFault(() => manifestsIn(value, source).filter((found) => found.kind === kind)) : [];
  });
}

/** Reads each file of files and folders of any depth, once. */
function readEach<T>(paths: readonly string[], read: (file: string) => (T | SourceError)[]): (T | SourceError)[] {
  const isNew = onceEach();
  return paths.flatMap((path) =>
    orFault(() =>
      (isFolder(path) ? filesUnder(path) : [path]).filter(isNew).flatMap((file) => orFault(() => read(file))),
    ),
  );
}

/** The objects of one kind in files and folders. Whatever else the files hold is passed over. */
export const findManifests = (kind: string, paths: readonly string[]): (Manifest | SourceError)[] =>
  readEach(paths, (file) => manifestsOf(kind, file));

const STANDARD_INPUT = "<stdin>";

function readStandardInput(): string {
  const bytes = readFileSync(0);
  if (bytes.length > MAX_SIZE.bytes)
    throw new FileError(STANDARD_INPUT, `is larger than the limit of ${MAX_SIZE.inWords}`);
  return new TextDecoder().decode(bytes);
}

/** A bad item does not take the rest of its list with it. */
function eachManifestIn(value: unknown, source: Source): (Manifest | SourceError)[] {
  return isRecord(value) && value.kind === "List" && isList(value.items)
    ? value.items.flatMap((item, index) => eachManifestIn(item, source.at("items", index)))
    : orFault(() => manifestsIn(value, source));
}

/** Unlike a chart's values, a patch or a kustomization, which lie beside manifests. */
const isMeantAsManifest = (value: unknown): boolean =>
  isRecord(value) &&
  ("metadata" in value || "kind" in value) &&
  !String(value.apiVersion).startsWith("kustomize.config.k8s.io/") &&
  value.kind !== "Kustomization";

/** All the objects in files, folders and, for `-`, standard input. In a folder, what is no manifest is passed over. */
export function readManifests(paths: readonly string[]): (Manifest | SourceError)[] {
  return readEach(paths, (file) => {
    const documents =
      file === "-" ? parseDocuments(readStandardInput(), STANDARD_INPUT) : parseDocuments(readText(file), file);
    return documents.flatMap((document) => {
      if (document instanceof SourceError) return document;
      const { value, source } = document;
      return paths.includes(file) || isMeantAsManifest(value) ? eachManifestIn(value, source) : [];
    });
  });
}
