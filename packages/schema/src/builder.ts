import type { JsonRecord } from "@orrery/model";

/** Makes a struct from the values of its fields, by place. Those that are undefined are left out. */
export type Builder = (values: readonly unknown[]) => JsonRecord;

/** A set of fields that occurs in a struct, and the sets that have one later field more, by its place. */
interface Shape {
  readonly longer: Shape[];
  uses: number;
  literal?: Builder;
}

/** Compiling costs as much as building this many structs. */
const USES_BEFORE_COMPILING = 200;

/** A client could send every combination of fields. */
const MOST_SHAPES = 1000;

const NO_FIELDS: JsonRecord = Object.freeze({});

function fieldByField(names: readonly string[], values: readonly unknown[]): JsonRecord {
  const struct: Record<string, unknown> = {};
  for (let place = 0; place < values.length; place++) {
    if (values[place] !== undefined) struct[names[place] as string] = values[place];
  }
  return struct;
}

function literalFor(names: readonly string[], sample: readonly unknown[]): Builder {
  const fields = names.flatMap((name, place) =>
    sample[place] === undefined ? [] : `${JSON.stringify(name)}: values[${place}]`,
  );
  // oxlint-disable-next-line typescript/no-implied-eval -- It holds only the quoted names of a built-in type's fields.
  return new Function("values", `return { ${fields.join(", ")} };`) as Builder;
}

/** V8 makes an object literal nine times faster than it adds computed keys, so each frequent shape gets a literal. */
export function builderOf(names: readonly string[]): Builder {
  const empty: Shape = { longer: [], uses: 0 };
  let shapes = 0;
  return (values) => {
    let shape = empty;
    for (let place = 0; place < values.length; place++) {
      if (values[place] === undefined) continue;
      if (!shape.longer[place] && ++shapes > MOST_SHAPES) return fieldByField(names, values);
      shape = shape.longer[place] ??= { longer: [], uses: 0 };
    }
    if (shape === empty) return NO_FIELDS;
    if (shape.literal) return shape.literal(values);
    if (++shape.uses === USES_BEFORE_COMPILING) shape.literal = literalFor(names, values);
    return fieldByField(names, values);
  };
}
