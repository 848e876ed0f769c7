import { Optional, type Program, type Value } from "@orrery/cel";
import { duplicate, forbidden, goQuote, invalid, required, type FieldError } from "@orrery/model";
import type { JsonSchema, ValidationRule } from "../json-schema.ts";
import { childPath } from "../structural/places.ts";
import { compileRule, isTransition } from "./compile-rule.ts";
import { resolveFieldPath } from "./field-path.ts";
import { ValueReader } from "./value-reader.ts";

const CALL_LIMIT = 1_000_000;
export const OBJECT_BUDGET = 10_000_000;
/** For all the rules of an object together. It stands in for the timeout of a real request. */
const MAX_STEPS = 200_000_000;
const MAX_MESSAGE_BYTES = 5 * 1024;

const NO_FURTHER = "no further validation rules will be run";
const OUT_OF_BUDGET = `failed due to running out of cost budget, ${NO_FURTHER}`;

/** A value that rules are run on. */
export interface Subject {
  readonly node: JsonSchema;
  readonly path: string;
  readonly value: unknown;
  /** Its predecessor, or undefined. */
  readonly old: unknown;
  /** Whether an update has left it alone, so that a rule that it fails gives only a warning. */
  readonly untouched: () => boolean;
}

type Variables = Readonly<Record<string, Value | undefined>>;

const titleOf = ({ message, rule }: ValidationRule) => (message || rule).trim();

function failure(reason: string | undefined, path: string, type: string, detail: string): FieldError {
  // The root has no path, and Go prints what it has instead.
  const field = path || "<nil>";
  if (reason === "FieldValueForbidden") return forbidden(field, detail);
  if (reason === "FieldValueRequired") return required(field, detail);
  return reason === "FieldValueDuplicate" ? duplicate(field, type) : invalid(field, type, detail);
}

export function lazily<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}

/** Runs rules until their shared budget is spent or one of them exceeds its own. */
export class Evaluation {
  readonly errors: FieldError[] = [];
  readonly warnings: FieldError[] = [];
  readonly #reader = new ValueReader();
  #steps = 0;

  constructor(public budget: number) {}

  get stopped(): boolean {
    return this.budget < 0;
  }

  run(rules: readonly ValidationRule[], subject: Subject): void {
    if (rules.length === 0) return;
    if (this.budget === 0) return this.#stop(subject, `validation ${OUT_OF_BUDGET}`);
    const { node, value, old } = subject;
    // A message sees `oldSelf` only beside a transition rule, and never as an optional.
    const hasOld = old !== undefined && rules.some((rule) => isTransition(compileRule(rule, node)));
    const self = lazily(() => this.#reader.read(value, node));
    const oldSelf = lazily(() => this.#reader.read(old, node));
    // These are getters because a value that cannot be read fails only the rules that read it.
    const variables = (optional: boolean): Variables => ({
      get self() {
        return self();
      },
      get oldSelf() {
        const previous = hasOld ? oldSelf() : undefined;
        return optional ? new Optional(previous) : previous;
      },
    });
    for (const rule of rules) if (!this.stopped) this.#runRule(rule, subject, variables);
  }

  refuse({ path, node }: Subject, detail: string): void {
    this.errors.push(failure(undefined, path, node.type ?? "", detail));
  }

  #stop(subject: Subject, detail: string): void {
    this.refuse(subject, detail);
    this.budget = -1;
  }

  #evaluate(program: Program, variables: Variables) {
    const result = program.evaluate(variables, { costLimit: CALL_LIMIT });
    this.budget -= result.cost;
    this.#steps += result.steps;
    return result;
  }

  #runRule(rule: ValidationRule, subject: Subject, variables: (optional: boolean) => Variables): void {
    if (this.#steps > MAX_STEPS) return this.#stop(subject, `operation interrupted: too many steps, ${NO_FURTHER}`);
    const compiled = compileRule(rule, subject.node);
    if (compiled.error) return this.refuse(subject, `rule compile error: ${compiled.error}`);
    const transition = isTransition(compiled);
    if (!compiled.program || (transition && subject.old === undefined && !rule.optionalOldSelf)) return;

    const result = this.#evaluate(compiled.program, variables(rule.optionalOldSelf ?? false));
    if (this.stopped) return this.#stop(subject, `validation ${OUT_OF_BUDGET}`);
    if (result.outcome === "overLimit") {
      return this.#stop(
        subject,
        `'${result.error}': ${NO_FURTHER} due to call cost exceeds limit for rule: ${titleOf(rule)}`,
      );
    }
    if (result.outcome !== "value") {
      const detail = result.error.startsWith("no such overload")
        ? `'${result.error}': call arguments did not match a supported operator, function or macro signature for rule`
        : `${result.error} evaluating rule`;
      return this.refuse(subject, `${detail}: ${titleOf(rule)}`);
    }
    if (result.value === true) return;

    const computed = compiled.messageProgram && this.#message(compiled.messageProgram, variables(false));
    const detail = computed ?? (rule.message ? titleOf(rule) : `failed rule: ${titleOf(rule)}`);
    const below = resolveFieldPath(rule.fieldPath ?? "", subject.node);
    const path = below ? childPath(subject.path, below) : subject.path;
    const report = !transition && subject.untouched() ? this.warnings : this.errors;
    report.push(failure(this.stopped ? undefined : rule.reason, path, subject.node.type ?? "", detail));
  }

  /** Undefined if the expression gives no single line of reasonable length. */
  #message(program: Program, variables: Variables): string | undefined {
    const result = this.#evaluate(program, variables);
    if (this.stopped) return `messageExpression evaluation ${OUT_OF_BUDGET}`;
    if (result.outcome === "overLimit") {
      this.budget = -1;
      return `${NO_FURTHER} due to call cost exceeds limit for messageExpression: ${goQuote(program.source)}`;
    }
    const text = result.outcome === "value" && typeof result.value === "string" ? result.value.trim() : "";
    return text === "" || text.includes("\n") || Buffer.byteLength(text) > MAX_MESSAGE_BYTES ? undefined : text;
  }
}
