import type { JsonRecord } from "@orrery/model";

/** The values of a struct's fields, by place. Those that are undefined are left out. */
type Values = readonly unknown[];

/** Which fields a struct has: the sum of a power of two for each. */
export type Shape = number;

/** A number has 53 bits. */
const MOST_FIELDS = 53;

/** Compiling costs as much as building this many structs. */
const USES_BEFORE_COMPILING = 200;

/** A client could send every combination of fields. */
const MOST_SHAPES = 1000;

const NO_FIELDS: JsonRecord = Object.freeze({});

export const shapeOfField = (place: number): Shape => 2 ** place;

/** V8 makes an object literal nine times faster than it adds computed keys, so each frequent shape gets a literal. */
export class Builder {
  readonly #uses = new Map<Shape, number>();
  readonly #literals = new Map<Shape, (values: Values) => JsonRecord>([[0, () => NO_FIELDS]]);

  constructor(readonly names: readonly string[]) {}

  build(values: Values, shape: Shape): JsonRecord {
    const literal = this.#literals.get(shape);
    if (literal) return literal(values);
    if (this.#uses.size < MOST_SHAPES && values.length <= MOST_FIELDS) this.#count(values, shape);
    const struct: Record<string, unknown> = {};
    for (let place = 0; place < values.length; place++) {
      if (values[place] !== undefined) struct[this.names[place] as string] = values[place];
    }
    return struct;
  }

  #count(sample: Values, shape: Shape): void {
    const uses = (this.#uses.get(shape) ?? 0) + 1;
    this.#uses.set(shape, uses);
    if (uses < USES_BEFORE_COMPILING) return;
    const fields = this.names.flatMap((name, place) =>
      sample[place] === undefined ? [] : `${JSON.stringify(name)}: values[${place}]`,
    );
    // oxlint-disable-next-line typescript/no-implied-eval -- It holds only the quoted names of a built-in type's fields.
    const literal = new Function("values", `return { ${fields.join(", ")} };`);
    this.#literals.set(shape, literal as (values: Values) => JsonRecord);
  }
}
