export { expandedBytes } from "./expansion.ts";
export { isRepeatedKey, MAX_MERGED_KEYS, parseYaml, printYaml, splitDocuments, YamlError } from "./text.ts";
