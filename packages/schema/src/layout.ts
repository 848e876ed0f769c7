import type { Field, JsonRecord, StructSchema } from "@orrery/model";

interface Placed {
  readonly place: number;
  readonly field: Field;
}

/** A struct's fields by their place in its order, as the decoder wants them. */
interface Layout {
  readonly names: readonly string[];
  readonly places: ReadonlyMap<string, Placed>;
  readonly withFallback: readonly Placed[];
  /** One `undefined` for each field. */
  readonly blank: readonly unknown[];
  /** What frozen values have decoded to. */
  readonly results: WeakMap<JsonRecord, JsonRecord>;
}

const layouts = new WeakMap<StructSchema, Layout>();

export function layoutOf(schema: StructSchema): Layout {
  let layout = layouts.get(schema);
  if (!layout) {
    const placed = [...schema.fields.values()].map((field, place) => ({ place, field }));
    layout = {
      names: placed.map(({ field }) => field.name),
      places: new Map(placed.map((each) => [each.field.name, each])),
      withFallback: placed.filter(({ field }) => field.fallback !== undefined),
      blank: placed.map(() => undefined),
      results: new WeakMap(),
    };
    layouts.set(schema, layout);
  }
  return layout;
}
