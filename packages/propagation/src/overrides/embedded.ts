import { goJson, InputError, MAX_DEPTH, MAX_REQUEST_BYTES, nestsDeeperThan, withSortedKeys } from "@orrery/model";
import { expandedBytes, parseYaml, printYaml, YamlError } from "@orrery/yaml";
import type { FieldOverrider } from "../api/policy.ts";
import { OverrideError, patched } from "./patch.ts";

function read(text: string, format: "JSON" | "YAML", fieldPath: string): unknown {
  const refusal = (why: string) => new OverrideError(`the ${format} at ${fieldPath} ${why}`);
  let document: unknown;
  try {
    document = format === "JSON" ? JSON.parse(text) : parseYaml(text, { allowRepeatedKeys: true });
    if (format === "YAML" && expandedBytes(document) > MAX_REQUEST_BYTES)
      throw refusal(`expands to over ${MAX_REQUEST_BYTES} bytes`);
  } catch (error) {
    if (error instanceof InputError) throw refusal(`cannot be read: ${error.message}`);
    if (error instanceof YamlError) throw refusal(`cannot be read: ${error.message.split("\n", 1).join("")}`);
    // Node's own words differ from one version to the next, and a run must not.
    throw error instanceof SyntaxError ? refusal("is not valid") : error;
  }
  if (nestsDeeperThan(document, MAX_DEPTH)) throw refusal(`nests more than ${MAX_DEPTH} levels deep`);
  return document;
}

/** Patches a document that is held in a string, such as a file in a ConfigMap. Its comments and layout are lost. */
export function overrideEmbedded(text: string, { fieldPath, json = [], yaml = [] }: FieldOverrider): string {
  const isYaml = yaml.length > 0;
  // Karmada writes back the result of no patch at all, which is nothing.
  if (!isYaml && json.length === 0) return "";
  const document = (isYaml ? yaml : json).reduce(
    (sofar, { subPath, operator, value }) => patched(sofar, { path: subPath, operator, value: withSortedKeys(value) }),
    read(text, isYaml ? "YAML" : "JSON", fieldPath),
  );
  return isYaml ? printYaml(document) : goJson(document);
}
