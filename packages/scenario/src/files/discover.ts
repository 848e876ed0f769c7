import { isRecord } from "@orrery/model";
import { FileError, SourceError } from "../errors.ts";
import { SNAPSHOT_HEADER } from "../snapshot/header.ts";
import { filesUnder, isFolder, onceEach, readText } from "./disk.ts";
import { type Document, parseDocuments } from "./documents.ts";

/** A scenario as it was found, or the reason why none could be read in its place. */
export interface Entry {
  readonly file: string;
  /** Among the entries of its file. */
  readonly index: number;
  /** Undefined if it has none, or could not be read. */
  readonly name?: string;
  readonly document: Document | SourceError;
}

const has = (document: Document | SourceError, key: string): boolean =>
  !(document instanceof SourceError) && isRecord(document.value) && key in document.value;

const isManifest = (document: Document | SourceError): boolean => has(document, "apiVersion");

const isFinding = (document: Document | SourceError): boolean => has(document, "plan") && has(document, "story");

/** A folder also holds manifests, snapshots and the JSON of other tools. */
function documentsFound(file: string): (Document | SourceError)[] {
  const text = readText(file);
  const isJson = /\.json$/i.test(file);
  if (text.startsWith(SNAPSHOT_HEADER) || (isJson && !text.includes('"steps"'))) return [];
  const documents = parseDocuments(text, file);
  if (isJson) return documents.filter((document) => document instanceof SourceError || has(document, "steps"));
  return documents.every(isManifest) ? [] : documents;
}

function documentsNamed(file: string, text = readText(file)): (Document | SourceError)[] {
  const documents = parseDocuments(text, file);
  if (documents.length === 0) throw new FileError(file, "holds no scenario");
  if (documents.every(isManifest))
    throw new FileError(file, "is a manifest, not a scenario; a scenario's `apply` step can load it");
  if (documents.some(isFinding)) throw new FileError(file, "is a finding, not a scenario; --replay repeats it");
  return documents;
}

function unreadable(path: string, error: unknown): Entry {
  const [file, message] = error instanceof FileError ? [error.path, `it ${error.fault}`] : [path, String(error)];
  return { file, index: 0, document: new SourceError({ file }, message) };
}

function entriesIn(file: string, read: typeof documentsFound): Entry[] {
  try {
    return read(file).map((document, index) => {
      const name = document instanceof SourceError || !isRecord(document.value) ? undefined : document.value.name;
      return { file, index, name: typeof name === "string" ? name : undefined, document };
    });
  } catch (error) {
    return [unreadable(file, error)];
  }
}

/** The scenarios that a file would hold if it had this text. There is at least one entry. */
export const entriesInText = (text: string, file: string): Entry[] => entriesIn(file, () => documentsNamed(file, text));

/** The scenarios in files and folders, each once, in an order that is the same on every machine. */
export function discover(paths: readonly string[]): Entry[] {
  const isNew = onceEach();
  return paths.flatMap((path) => {
    try {
      const [files, read] = isFolder(path) ? [filesUnder(path), documentsFound] : [[path], documentsNamed];
      return files.filter(isNew).flatMap((file) => entriesIn(file, read));
    } catch (error) {
      return unreadable(path, error);
    }
  });
}

let lastRead: Entry[] = [];

/** Finds an entry again, for a worker thread, to which only its file and index can be sent. */
export function entryAt(file: string, index: number): Entry {
  if (lastRead[0]?.file !== file) lastRead = entriesIn(file, documentsNamed);
  return (
    lastRead[index] ?? {
      file,
      index,
      document: new SourceError({ file }, "the file changed while the suite was running"),
    }
  );
}
