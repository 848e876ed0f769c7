import { readFileSync, statSync } from "node:fs";
import { InputError, MAX_DEPTH } from "@orrery/model";
import yaml from "js-yaml";
import { SourceError } from "../errors.ts";
import { KUBECTL_SCHEMA } from "./kubectl-scalars.ts";
import { type Position, Source } from "./source.ts";

const MIB = 1024 * 1024;
/** Of a file, and again of what its aliases expand to. */
const MAX_BYTES = 16 * MIB;
const MAX_MERGED_KEYS = 1_000_000;
/** What a value counts for beside its text, so that a million empty lists are large too. */
const BYTES_PER_VALUE = 4;

export interface Document {
  readonly value: unknown;
  readonly source: Source;
  /** Where a key stands twice. The last one is in `value`, as kubectl has it. */
  readonly repeatedKey?: SourceError;
}

export function readText(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`${file} does not exist`);
  if (!stats.isFile()) throw new InputError(`${file} is not a file`);
  if (stats.size > MAX_BYTES) throw new InputError(`${file} is larger than the limit of ${MAX_BYTES / MIB} MiB`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    throw new InputError(`${file} cannot be read as UTF-8 text: ${(error as Error).message}`);
  }
}

/** Each document is parsed apart, as kubectl does it, so that a fault in one does not hide the others. */
function* chunksOf(text: string): Iterable<{ text: string; firstLine: number }> {
  let firstLine = 1;
  for (const chunk of text.replaceAll(/^%(?=YAML|TAG)/gm, "#").split(/^(?=---(?:\s|$))/m)) {
    yield { text: chunk, firstLine };
    firstLine += chunk.split("\n").length - 1;
  }
}

function parse(text: string, firstLine: number, allowRepeatedKeys: boolean): Position {
  const open: { line: number; children: Position[] }[] = [{ line: firstLine, children: [] }];
  const listener = (event: yaml.EventType, state: yaml.State) => {
    if (event === "open") return void open.push({ line: firstLine + state.line, children: [] });
    const { line, children } = open.pop() ?? { line: firstLine, children: [] };
    const value: unknown = state.result;
    // The parser reads a node once more inside itself when it looks for a key and finds none.
    const [first] = children;
    open
      .at(-1)
      ?.children.push(first && children.length === 1 && first.value === value ? first : { line, value, children });
  };
  const limits = { maxDepth: MAX_DEPTH, maxTotalMergeKeys: MAX_MERGED_KEYS };
  const value = yaml.load(text, { schema: KUBECTL_SCHEMA, listener, json: allowRepeatedKeys, ...limits });
  return { line: firstLine, children: [], ...open[0]?.children[0], value };
}

/** Measures a value as if its aliases were written out, in time that depends only on its size as it is written. */
class Expansion {
  readonly #measured = new Map<object, { bytes: number; depth: number }>();

  measure(value: unknown, level = 1): { bytes: number; depth: number } {
    if (typeof value !== "object" || value === null) {
      return { bytes: BYTES_PER_VALUE + (typeof value === "string" ? value.length : 0), depth: 0 };
    }
    let size = this.#measured.get(value);
    if (level + (size?.depth ?? 1) - 1 > MAX_DEPTH)
      throw new InputError(`its aliases nest deeper than the limit of ${MAX_DEPTH} levels`);
    if (size) return size;
    size = { bytes: BYTES_PER_VALUE, depth: 1 };
    for (const item of Object.values(value)) {
      const inner = this.measure(item, level + 1);
      size = { bytes: size.bytes + inner.bytes, depth: Math.max(size.depth, inner.depth + 1) };
    }
    this.#measured.set(value, size);
    return size;
  }
}

function syntaxError(error: unknown, file: string, firstLine: number): SourceError {
  if (!(error instanceof yaml.YAMLException)) throw error;
  const reason = error.reason.startsWith("nesting exceeded")
    ? `it nests deeper than the limit of ${MAX_DEPTH} levels`
    : error.reason;
  return new SourceError({ file, line: firstLine + (error.mark?.line ?? 0) }, `invalid YAML: ${reason}`);
}

function documentOf(text: string, file: string, firstLine: number, repeatedKey?: SourceError): Document | SourceError {
  try {
    const position = parse(text, firstLine, repeatedKey !== undefined);
    return { value: position.value, source: new Source(file, position), repeatedKey };
  } catch (thrown) {
    const error = syntaxError(thrown, file, firstLine);
    return error.message.endsWith("duplicated mapping key") ? documentOf(text, file, firstLine, error) : error;
  }
}

/** The documents of a YAML or JSON text that are not empty. One that cannot be read is an error in its place. */
export function parseDocuments(text: string, file: string): (Document | SourceError)[] {
  const documents: (Document | SourceError)[] = [];
  let bytes = 0;
  for (const chunk of chunksOf(text)) {
    const document = documentOf(chunk.text, file, chunk.firstLine);
    if (document instanceof SourceError) documents.push(document);
    if (document instanceof SourceError || document.value === undefined || document.value === null) continue;
    try {
      const expanded = bytes + new Expansion().measure(document.value).bytes;
      if (expanded > MAX_BYTES) throw new InputError(`its aliases expand past the limit of ${MAX_BYTES / MIB} MiB`);
      bytes = expanded;
      documents.push(document);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      documents.push(document.source.error(`the document is too large: ${error.message}`));
    }
  }
  return documents;
}
