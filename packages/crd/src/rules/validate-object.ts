import { isList, isRecord, own, sortedEntries, type FieldError } from "@orrery/model";
import { type JsonSchema, valuesOf } from "../json-schema.ts";
import { perSchema } from "../per-schema.ts";
import { isUnchanged, oldItemFinder } from "../structural/correlate.ts";
import { childPath } from "../structural/places.ts";
import { Evaluation, lazily, OBJECT_BUDGET, type Subject } from "./evaluation.ts";
import { asResource, hasRules, isTyped, rulesOf, viewOf } from "./schema-view.ts";

const propertiesWithRules = perSchema(({ properties }) =>
  sortedEntries(properties).filter(([, property]) => hasRules(property)),
);

const UNTYPED = "rule compiler initialization error: failed to convert to declType for CEL validation rules";

/** Turns ratcheting off for a value and all below it. */
const never = () => false;

function below(parent: Subject, schema: JsonSchema, path: string, value: unknown, old: unknown): Subject {
  // What has no predecessor, such as an item of a plain list, is untouched if its parent is.
  const untouched =
    old === undefined || parent.untouched === never ? parent.untouched : lazily(() => isUnchanged(schema, value, old));
  return { node: viewOf(schema), path, value, old: old ?? undefined, untouched };
}

function* childrenOf(declared: JsonSchema, subject: Subject): Iterable<readonly [JsonSchema, Subject]> {
  const { node, path, value, old } = subject;
  const [items, values] = [declared.items, valuesOf(declared)];
  if (isList(value) && items && hasRules(items)) {
    const oldItem = oldItemFinder(declared, old);
    for (const [index, item] of value.entries()) {
      yield [items, below(subject, items, `${path}[${index}]`, item, oldItem(item))];
    }
  }
  if (!isRecord(value)) return;
  const oldAt = (key: string) => (isRecord(old) ? own(old, key) : undefined);
  if (values && hasRules(values)) {
    for (const [key, member] of sortedEntries(value)) {
      yield [values, below(subject, values, `${path}[${key}]`, member, oldAt(key))];
    }
  }
  for (const [name, property] of propertiesWithRules(declared)) {
    // The rules of a field that its parent cannot see, such as an embedded resource's labels, are never run.
    const seen = own(node.properties, name);
    if (!isTyped(seen)) continue;
    const child = below(subject, seen, childPath(path, name), own(value, name), oldAt(name));
    // Old and new are converted to one version before they are compared, so a change of these would not show.
    const isTypeMeta = path === "" && (name === "apiVersion" || name === "kind");
    yield [property, isTypeMeta ? { ...child, untouched: never } : child];
  }
}

function visit(declared: JsonSchema, subject: Subject, evaluation: Evaluation): void {
  if (subject.value === undefined || subject.value === null) return;
  evaluation.run(rulesOf(declared), subject);
  for (const [schema, child] of childrenOf(declared, subject)) {
    if (evaluation.stopped) return;
    visit(schema, child, evaluation);
  }
}

export function validateObject(
  schema: JsonSchema,
  value: unknown,
  old: unknown,
): Pick<Evaluation, "errors" | "warnings"> {
  const evaluation = new Evaluation(OBJECT_BUDGET);
  // The root is never untouched: its metadata has no schema to be compared by.
  visit(
    schema,
    { node: asResource(schema), path: "", value, old: old ?? undefined, untouched: () => false },
    evaluation,
  );
  return evaluation;
}

/** Gives a function that runs a node's rules on its default. All the defaults of a schema share one budget. */
export function defaultValidator(): (schema: JsonSchema, path: string) => FieldError[] {
  let budget = OBJECT_BUDGET;
  return (schema, path) => {
    const node = viewOf(schema);
    const start = budget;
    // A default may replace itself or nothing, and transition rules must allow both.
    for (const old of budget < 0 ? [] : [schema.default, undefined]) {
      const evaluation = new Evaluation(start);
      const subject = { node, path, value: schema.default, old, untouched: never };
      if (isTyped(node)) visit(schema, subject, evaluation);
      else if (rulesOf(schema).length > 0) evaluation.refuse(subject, UNTYPED);
      budget = Math.min(budget, evaluation.budget);
      if (evaluation.errors.length > 0) return evaluation.errors;
    }
    return [];
  };
}
