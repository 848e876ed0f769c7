// One table says where each v1beta1 field lies in v1beta2. It converts both ways, and yields the v1beta1 schema.
import type { JsonSchema } from "@orrery/crd";
import { isList, isRecord, type JsonRecord, valueAt, without } from "@orrery/model";

/** What a v1beta1 reference spells out, and a v1beta2 one leaves to be looked up. */
export interface Surroundings {
  readonly namespace?: string;
  readonly apiVersionOf: (group: string, kind: string) => string;
}

/** `up` leads to v1beta2 and `down` to v1beta1, as does `schema`. */
export interface Mapping {
  readonly up: (old: unknown) => unknown;
  readonly down: (value: unknown, surroundings: Surroundings) => unknown;
  readonly schema: (schema: JsonSchema) => JsonSchema;
}

/** By the dotted v1beta1 path: the v1beta2 path, the way in which the value changes, or both. */
export type Moves = Readonly<Record<string, string | Mapping | readonly [string, Mapping]>>;

/** Fields that only v1beta1 has. Some follow from the v1beta2 struct. */
export type Leftovers = Readonly<
  Record<string, { readonly schema: JsonSchema; readonly derive?: (value: JsonRecord) => unknown }>
>;

type Steps = readonly string[];

export const unchanged: Mapping = { up: (old) => old, down: (value) => value, schema: (schema) => schema };

/** A struct that is left empty goes too. */
function removed(record: JsonRecord, [step = "", ...rest]: Steps): JsonRecord {
  const child = record[step];
  const left = rest.length > 0 && isRecord(child) ? removed(child, rest) : {};
  return Object.keys(left).length > 0 ? { ...record, [step]: left } : without(record, step);
}

function placed(record: unknown, [step = "", ...rest]: Steps, value: unknown): JsonRecord {
  const siblings = isRecord(record) ? record : {};
  return { ...siblings, [step]: rest.length > 0 ? placed(siblings[step], rest, value) : value };
}

function moved(
  record: JsonRecord,
  moves: readonly (readonly [from: Steps, to: Steps, (value: unknown) => unknown])[],
): JsonRecord {
  const present = moves.filter(([[first = ""]]) => record[first] !== undefined);
  return present.reduce(
    (result, [from, to, convert]) => {
      const source = valueAt(record, from);
      const value = source === undefined ? undefined : convert(source);
      return value === undefined ? result : placed(result, to, value);
    },
    present.reduce((result, [from]) => removed(result, from), record),
  );
}

const inSchema = (steps: Steps): Steps => steps.flatMap((step) => ["properties", step]);

const isRequired = (schema: JsonSchema | undefined, [step, ...rest]: Steps): boolean =>
  step === undefined || (Boolean(schema?.required?.includes(step)) && isRequired(schema?.properties?.[step], rest));

function withoutField(schema: JsonSchema, [step = "", ...rest]: Steps): JsonSchema {
  const child = schema.properties?.[step];
  const left = rest.length > 0 && child ? withoutField(child, rest) : {};
  if (Object.keys(left.properties ?? {}).length > 0)
    return { ...schema, properties: { ...schema.properties, [step]: left } };
  return {
    ...schema,
    properties: without(schema.properties, step),
    required: schema.required?.filter((name) => name !== step),
  };
}

function withField(
  schema: JsonSchema | undefined,
  [step = "", ...rest]: Steps,
  field: JsonSchema,
  required: boolean,
): JsonSchema {
  const child = rest.length > 0 ? withField(schema?.properties?.[step], rest, field, required) : field;
  return {
    type: "object",
    ...schema,
    properties: { ...schema?.properties, [step]: child },
    ...(required && { required: [...new Set(schema?.required).add(step)].toSorted() }),
  };
}

/** A field that the table does not name is the same in both versions. */
export function fields(table: Moves, leftovers: Leftovers = {}): Mapping {
  const moves = Object.entries(table).map(([old, entry]) => {
    const [now, mapping] = typeof entry === "string" ? [entry, unchanged] : "up" in entry ? [old, entry] : entry;
    return { old: old.split("."), now: now.split("."), mapping };
  });
  const upwards = moves.map(({ old, now, mapping }) => [old, now, mapping.up] as const);
  const extras = Object.entries(leftovers);
  // Stored objects share what has not changed, and so do their views.
  const views = new WeakMap<JsonRecord, JsonRecord>();
  return {
    up(old) {
      if (!isRecord(old)) return old;
      const view = views.get(old) ?? moved(without(old, ...Object.keys(leftovers)), upwards);
      views.set(old, view);
      return view;
    },
    down(value, surroundings) {
      if (!isRecord(value)) return value;
      const downwards = moves.map(
        ({ old, now, mapping }) => [now, old, (field: unknown) => mapping.down(field, surroundings)] as const,
      );
      const derived = extras
        .map(([name, { derive }]) => [name, derive?.(value)])
        .filter(([, field]) => field !== undefined);
      return { ...moved(value, downwards), ...Object.fromEntries(derived) };
    },
    schema(schema) {
      const present = moves.filter(({ now }) => valueAt(schema, inSchema(now)));
      let result = present.reduce((left, { now }) => withoutField(left, now), schema);
      for (const { old, now, mapping } of present) {
        result = withField(
          result,
          old,
          mapping.schema(valueAt(schema, inSchema(now)) as JsonSchema),
          isRequired(schema, now),
        );
      }
      return extras.reduce((sum, [name, extra]) => withField(sum, [name], extra.schema, false), result);
    },
  };
}

export const each = (item: Mapping): Mapping => ({
  up: (old) => (isList(old) ? old.map(item.up) : old),
  down: (list, surroundings) => (isList(list) ? list.map((value) => item.down(value, surroundings)) : list),
  schema: (schema) => ({ ...schema, items: schema.items && item.schema(schema.items) }),
});
