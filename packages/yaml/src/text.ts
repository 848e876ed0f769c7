import { MAX_DEPTH } from "@orrery/model";
import yaml from "js-yaml";
import { KUBECTL_SCHEMA, QUOTING_SCHEMA } from "./kubectl-scalars.ts";

export const MAX_MERGED_KEYS = 1_000_000;

export const YamlError = yaml.YAMLException;
export type YamlError = yaml.YAMLException;

export const isRepeatedKey = (error: unknown): boolean =>
  error instanceof YamlError && error.reason === "duplicated mapping key";

/** The texts of the first documents. Together they have the lines of the whole. */
export const splitDocuments = (whole: string, limit: number): string[] =>
  whole.replaceAll(/^%(?=YAML|TAG)/gm, "#").split(/^(?=---(?:\s|$))/m, limit);

/** Reads one document. Its aliases are shared, not copied: `expandedBytes` tells how large it really is. */
export function parseYaml(
  text: string,
  { allowRepeatedKeys, listener }: { allowRepeatedKeys: boolean; listener?: yaml.LoadOptions["listener"] },
): unknown {
  const limits = { maxDepth: MAX_DEPTH, maxTotalMergeKeys: MAX_MERGED_KEYS };
  return yaml.load(text, { schema: KUBECTL_SCHEMA, json: allowRepeatedKeys, listener, ...limits });
}

/** In the API server's layout. */
export function printYaml(value: unknown): string {
  const layout = { sortKeys: true, noArrayIndent: true, noRefs: true, lineWidth: -1, quotingType: '"' } as const;
  return yaml.dump(value, { schema: QUOTING_SCHEMA, skipInvalid: true, ...layout });
}
