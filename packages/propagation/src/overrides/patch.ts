import { isList, isRecord, own } from "@orrery/model";
import { applyPatch, PatchError, UNDESCRIBED } from "@orrery/schema";
import type { OverrideOperator } from "../api/policy.ts";

/** An overrider does not fit the object. */
export class OverrideError extends Error {
  override readonly name = "OverrideError";
}

export interface Operation {
  readonly operator: OverrideOperator;
  readonly path: string;
  readonly value?: unknown;
}

const INDEX = /^[-+]?\d+$/;

const stepsOf = (pointer: string): string[] =>
  pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));

function child(parent: unknown, step: string): unknown {
  if (isList(parent)) return INDEX.test(step) ? parent.at(Number(step)) : undefined;
  return isRecord(parent) ? own(parent, step) : undefined;
}

/** What a JSON pointer points at, if anything. */
export const pointedAt = (document: unknown, pointer: string): unknown => stepsOf(pointer).reduce(child, document);

/** Why an operation cannot be carried out, in the words of Karmada's patch library, which is stricter than the API server's. */
function faultOf(document: unknown, { operator, path }: Operation): string | undefined {
  const steps = stepsOf(path);
  const last = steps.pop();
  const parent = steps.reduce(child, document);
  const missing = (what: string) => `${operator} operation does not apply: doc is missing ${what}: missing value`;
  if (operator === "replace" && path === "") return undefined;
  if (last === undefined || !(isList(parent) || isRecord(parent))) {
    return missing(`path: ${operator === "replace" ? path : JSON.stringify(path)}`);
  }
  if (child(parent, last) !== undefined) return undefined;
  if (operator === "replace") return missing(`key: ${path}`);

  const failed = `error in ${operator} for path: '${path}'`;
  if (!isList(parent)) {
    return operator === "add" ? undefined : `${failed}: unable to remove nonexistent key: ${last}: missing value`;
  }
  const isAtAnEnd = last === "-" || Number(last) === parent.length || Number(last) === -parent.length - 1;
  if (operator === "add" && isAtAnEnd) return undefined;
  return INDEX.test(last)
    ? `${failed}: Unable to access invalid index: ${last}: invalid index referenced`
    : `${failed}: value was not a proper array index: '${last}'`;
}

/** The result shares with the document whatever the operation does not touch. */
export function patched<T>(document: T, operation: Operation): T {
  const fault = faultOf(document, operation);
  if (fault) throw new OverrideError(fault);
  const { operator: op, path, value } = operation;
  try {
    return applyPatch(document, { type: "json", body: [{ op, path, value }] }, UNDESCRIBED) as T;
  } catch (error) {
    throw error instanceof PatchError ? new OverrideError(`cannot ${op} ${path}: ${error.message}`) : error;
  }
}
