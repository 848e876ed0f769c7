import { MAX_DEPTH } from "@orrery/model";
import yaml from "js-yaml";
import { FileError } from "../errors.ts";
import { KUBECTL_SCHEMA } from "./kubectl-scalars.ts";

const MAX_DOCUMENTS = 20_000;
const MAX_MERGED_KEYS = 1_000_000;

/** The text of one YAML document. */
export interface Chunk {
  readonly file: string;
  readonly text: string;
  readonly firstLine: number;
}

/** Each document is parsed apart, as kubectl does it, so that a fault in one does not hide the others. */
export function* chunksOf(whole: string, file: string): Iterable<Chunk> {
  const texts = whole.replaceAll(/^%(?=YAML|TAG)/gm, "#").split(/^(?=---(?:\s|$))/m, MAX_DOCUMENTS + 1);
  if (texts.length > MAX_DOCUMENTS) throw new FileError(file, `is past the limit of ${MAX_DOCUMENTS} documents`);
  let firstLine = 1;
  for (const text of texts) {
    yield { file, text, firstLine };
    firstLine += text.split("\n").length - 1;
  }
}

export function loadYaml(
  { text }: Chunk,
  { allowRepeatedKeys, listener }: { allowRepeatedKeys: boolean; listener?: yaml.LoadOptions["listener"] },
): unknown {
  const limits = { maxDepth: MAX_DEPTH, maxTotalMergeKeys: MAX_MERGED_KEYS };
  return yaml.load(text, { schema: KUBECTL_SCHEMA, json: allowRepeatedKeys, listener, ...limits });
}
