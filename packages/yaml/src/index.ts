export { expandedBytes } from "./expansion.ts";
export { isRepeatedKey, parseYaml, printYaml, splitDocuments, YamlError } from "./text.ts";
