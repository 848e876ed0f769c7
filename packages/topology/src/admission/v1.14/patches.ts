// What can be known to be wrong with a class's patches before any Cluster uses them.
import { type FieldErrors, goQuote, invalid, oneOf } from "@orrery/model";
import type { ClusterClass, JsonPatch } from "../../api/index.ts";
import { templateFault } from "../../templates/patching.ts";
import { repeatsIn } from "../webhook.ts";

function* templateFaults(text: string | undefined, path: string): FieldErrors {
  const fault = text && templateFault(text);
  if (fault) yield invalid(path, text, `template can not be parsed: ${fault}`);
}

function* operationFaults(
  { op, path, valueFrom }: JsonPatch,
  at: string,
  isDefined: (name: string) => boolean,
): FieldErrors {
  yield* oneOf(`${at}.op`, op, ["add", "remove", "replace"]);
  if (!path.startsWith("/spec/")) yield invalid(`${at}.path`, path, 'jsonPatch path must start with "/spec/"');
  yield* templateFaults(valueFrom?.template, `${at}.valueFrom.template`);
  const variable = valueFrom?.variable;
  if (variable && !isDefined(variable.replace(/[.[].*/, ""))) {
    yield invalid(`${at}.valueFrom.variable`, variable, `variable with name ${variable} cannot be found`);
  }
}

export function* patchFaults({ spec: { patches = [], variables = [] } }: ClusterClass): FieldErrors {
  const isDefined = (name: string) => name === "builtin" || variables.some((variable) => variable.name === name);
  const repeats = repeatsIn(patches, ({ name }) => name);
  for (const [index, patch] of patches.entries()) {
    const { name, enabledIf, definitions = [] } = patch;
    const at = `spec.patches[${index}]`;
    if (repeats.includes(patch)) {
      yield invalid(
        `${at}.name`,
        name,
        `patch names must be unique. Patch with name ${goQuote(name)} is defined more than once`,
      );
    }
    yield* templateFaults(enabledIf, `${at}.enabledIf`);
    for (const [outer, { jsonPatches }] of definitions.entries()) {
      for (const [inner, operation] of jsonPatches.entries()) {
        yield* operationFaults(operation, `${at}.definitions[${outer}].jsonPatches[${inner}]`, isDefined);
      }
    }
  }
}
