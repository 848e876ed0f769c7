import { InputError, MAX_DEPTH } from "@orrery/model";
import { expandedBytes, isRepeatedKey, MAX_MERGED_KEYS, parseYaml, YamlError } from "@orrery/yaml";
import { SourceError } from "../errors.ts";
import { MAX_SIZE } from "./disk.ts";
import { Source } from "./source.ts";
import { type Chunk, chunksOf } from "./chunks.ts";

export interface Document {
  readonly value: unknown;
  readonly source: Source;
  /** Where a key stands twice. The last one is in `value`, as kubectl has it. */
  readonly repeatedKey?: SourceError;
}

/** The parser's reason, or a plainer one for the slips that this format invites. */
function reasonFor({ reason }: YamlError, line: string): string {
  if (reason.startsWith("nesting exceeded")) return `it nests deeper than the limit of ${MAX_DEPTH} levels`;
  if (reason.startsWith("merge keys exceeded")) return `its << merge in more than the limit of ${MAX_MERGED_KEYS} keys`;
  if (reason.startsWith("abnormal merge")) return "one << merges more than the limit of 100 mappings";
  if (reason.includes("flow collection") && line.includes("${i}"))
    return `${reason}; inside { } and [ ], put text with \${i} in quotes`;
  return reason.includes("alias") ? `${reason}; if it is a pattern that starts with *, put it in quotes` : reason;
}

/** What comes along with text that is copied from a web page or a chat. The parser stumbles only some lines later. */
const PASTED = [
  [/^```/, "this line is a Markdown fence; remove it"],
  [/^[ -]*(?:[\w"./-]+:)?\u00a0/, "this line has a no-break space (U+00A0) where a space belongs"],
] as const;

function syntaxError(error: unknown, { file, text, firstLine }: Chunk): SourceError {
  if (!(error instanceof YamlError))
    return new SourceError({ file, line: firstLine }, `invalid YAML: ${(error as Error).message}`);
  const offset = error.mark?.line ?? 0;
  const lines = text.split(/\r\n?|\n/, offset + 1);
  for (const [pattern, slip] of PASTED) {
    const found = lines.findIndex((line) => pattern.test(line));
    if (found >= 0) return new SourceError({ file, line: firstLine + found }, `invalid YAML: ${slip}`);
  }
  const reason = reasonFor(error, lines[offset] ?? "");
  return new SourceError({ file, line: firstLine + offset }, `invalid YAML: ${reason}`);
}

function documentOf(chunk: Chunk, repeatedKey?: SourceError): Document | SourceError {
  try {
    const value = parseYaml(chunk.text, { allowRepeatedKeys: repeatedKey !== undefined });
    return { value, source: new Source(chunk), repeatedKey };
  } catch (thrown) {
    const error = syntaxError(thrown, chunk);
    return isRepeatedKey(thrown) ? documentOf(chunk, error) : error;
  }
}

/** The documents of a YAML or JSON text that are not empty. One that cannot be read is an error in its place. */
export function parseDocuments(text: string, file: string): (Document | SourceError)[] {
  let bytesLeft = MAX_SIZE.bytes;

  function withinLimits(document: Document): Document | SourceError {
    try {
      const bytes = expandedBytes(document.value);
      if (bytes > bytesLeft) throw new InputError(`its aliases expand past the limit of ${MAX_SIZE.inWords}`);
      bytesLeft -= bytes;
      return document;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return document.source.error(`the document is too large: ${error.message}`);
    }
  }

  return [...chunksOf(text, file)].flatMap((chunk) => {
    const document = documentOf(chunk);
    if (document instanceof SourceError) return document;
    if (document.value === undefined || document.value === null) return [];
    return chunk.text.includes("&") ? withinLimits(document) : document;
  });
}
