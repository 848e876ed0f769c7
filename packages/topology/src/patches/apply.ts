import { isRecord, type JsonRecord, type KubeObject, matchesPattern, valueAt } from "@orrery/model";
import { applyPatch, PatchError, UNDESCRIBED } from "@orrery/schema";
import type { ClassPatch, JsonPatch, ManagedCluster, PatchSelector } from "../api/index.ts";
import { TemplateError } from "../templates/error.ts";
import { renderValue } from "../templates/patching.ts";
import { type Holder, variableAt, variablesFor } from "./variables.ts";

/** Its message names the patch, the template and the cause. */
export class InlinePatchError extends Error {
  override readonly name = "InlinePatchError";
}

function selects({ apiVersion, kind, matchResources }: PatchSelector, template: KubeObject, holder: Holder): boolean {
  if (apiVersion !== template.apiVersion || kind !== template.kind) return false;
  if (holder.role !== "machineDeployment") return matchResources[holder.role] === true;
  return (matchResources.machineDeploymentClass?.names ?? []).some((name) => matchesPattern(name, holder.class));
}

function valueOf({ op, value, valueFrom }: JsonPatch, variables: JsonRecord): unknown {
  if (op === "remove") return undefined;
  if (valueFrom?.variable) return variableAt(variables, valueFrom.variable);
  return valueFrom?.template ? renderValue(valueFrom.template, variables) : value;
}

/** The API server lets `replace` add a key. The library that Cluster API patches with does not. */
function requireTarget(document: unknown, path: string): void {
  const steps = path.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  const parent = valueAt(document, steps.slice(1, -1));
  if (isRecord(parent) && !Object.hasOwn(parent, steps.at(-1) ?? "")) {
    throw new PatchError("inapplicable", "there is no such key to replace");
  }
}

function perform<T>(document: T, operation: JsonPatch, variables: JsonRecord): T {
  const { op, path } = operation;
  const body = [{ op, path, value: valueOf(operation, variables) }];
  if (op === "replace") requireTarget(document, path);
  return applyPatch(document, { type: "json", body }, UNDESCRIBED) as T;
}

/**
 * A template, as it is stored, after the patches of its class, in their order.
 * Throws an `InlinePatchError`.
 */
export function applyPatches<T extends KubeObject>(
  template: T,
  patches: readonly ClassPatch[] | undefined,
  cluster: ManagedCluster,
  holder: Holder,
): T {
  let patched = template;
  let variables: JsonRecord | undefined;
  for (const { name, enabledIf, definitions = [] } of patches ?? []) {
    const operations = definitions
      .filter(({ selector }) => selects(selector, template, holder))
      .flatMap(({ jsonPatches }) => jsonPatches);
    if (operations.length === 0) continue;
    variables ??= variablesFor(cluster, holder);
    let step = "enabledIf";
    try {
      if (enabledIf && renderValue(enabledIf, variables) !== true) continue;
      for (const operation of operations) {
        step = `${operation.op} ${operation.path}`;
        patched = perform(patched, operation, variables);
      }
    } catch (error) {
      if (!(error instanceof TemplateError || error instanceof PatchError)) throw error;
      const target = `${template.kind} ${template.metadata.name}`;
      throw new InlinePatchError(`failed to apply patch "${name}" to ${target}: ${step}: ${error.message}`);
    }
  }
  return patched;
}
