import { splitDocuments } from "@orrery/yaml";
import { FileError } from "../errors.ts";

const MAX_DOCUMENTS = 20_000;

/** The text of one YAML document. */
export interface Chunk {
  readonly file: string;
  readonly text: string;
  readonly firstLine: number;
}

/** Each document is parsed apart, as kubectl does it, so that a fault in one does not hide the others. */
export function* chunksOf(whole: string, file: string): Iterable<Chunk> {
  const texts = splitDocuments(whole, MAX_DOCUMENTS + 1);
  if (texts.length > MAX_DOCUMENTS) throw new FileError(file, `is past the limit of ${MAX_DOCUMENTS} documents`);
  let firstLine = 1;
  for (const text of texts) {
    yield { file, text, firstLine };
    firstLine += text.split(/\r\n?|\n/).length - 1;
  }
}
