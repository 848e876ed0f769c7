import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { compareText, InputError, isRecord } from "@orrery/model";
import { SourceError } from "../errors.ts";
import { SNAPSHOT_HEADER } from "../snapshot/header.ts";
import { type Document, parseDocuments, readText } from "./documents.ts";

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

function documentsIn(file: string, wasNamed: boolean): (Document | SourceError)[] {
  const text = readText(file);
  if (!wasNamed && text.startsWith(SNAPSHOT_HEADER)) return [];
  // Most JSON in a folder belongs to some other tool.
  if (!wasNamed && file.endsWith(".json") && !text.includes('"steps"')) return [];
  const documents = parseDocuments(text, file);
  if (!wasNamed && file.endsWith(".json")) return documents.filter((document) => has(document, "steps"));
  if (!documents.every((document) => has(document, "apiVersion"))) return documents;
  if (!wasNamed) return [];
  throw new InputError(
    documents.length === 0
      ? "the file holds no scenario"
      : "this is a manifest, not a scenario; a scenario's `apply` step can load it",
  );
}

function entriesIn(file: string, wasNamed: boolean): Entry[] {
  try {
    return documentsIn(file, wasNamed).map((document, index) => {
      const name = document instanceof SourceError || !isRecord(document.value) ? undefined : document.value.name;
      return { file, index, name: typeof name === "string" ? name : undefined, document };
    });
  } catch (error) {
    return [{ file, index: 0, document: new SourceError({ file }, (error as Error).message) }];
  }
}

/** Links to folders are not followed, because they can form a loop. */
function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .toSorted((a, b) => compareText(a.name, b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesUnder(path) : /\.(ya?ml|json)$/i.test(entry.name) ? [path] : [];
    });
}

/** The scenarios in files and folders, each once, in an order that is the same on every machine. */
export function discover(paths: readonly string[]): Entry[] {
  const seen = new Set<string>();
  const isNew = (file: string) => seen.size < seen.add(resolve(file)).size;
  return paths.flatMap((path) => {
    const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
    return (isFolder ? filesUnder(path) : [path]).filter(isNew).flatMap((file) => entriesIn(file, !isFolder));
  });
}

let lastRead: Entry[] = [];

/** Finds an entry again, for a worker thread, to which only its file and index can be sent. */
export function entryAt(file: string, index: number): Entry {
  if (lastRead[0]?.file !== file) lastRead = entriesIn(file, true);
  return (
    lastRead[index] ?? {
      file,
      index,
      document: new SourceError({ file }, "the file changed while the suite was running"),
    }
  );
}
