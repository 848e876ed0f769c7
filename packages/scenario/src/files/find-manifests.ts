import { resolve } from "node:path";
import { isList, isRecord } from "@orrery/model";
import { FileError, SourceError } from "../errors.ts";
import { filesUnder } from "./discover.ts";
import { isFolder, readText } from "./disk.ts";
import { parseDocuments } from "./documents.ts";
import { type Manifest, manifestsIn } from "./manifests.ts";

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

/** The objects of one kind in files and folders of any depth. Whatever else the files hold is passed over. */
export function findManifests(kind: string, paths: readonly string[]): (Manifest | SourceError)[] {
  const seen = new Set<string>();
  const isNew = (file: string) => seen.size < seen.add(resolve(file)).size;
  return paths.flatMap((path) =>
    orFault(() =>
      (isFolder(path) ? filesUnder(path) : [path])
        .filter(isNew)
        .flatMap((file) => orFault(() => manifestsOf(kind, file))),
    ),
  );
}
