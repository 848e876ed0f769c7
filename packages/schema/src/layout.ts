import type { Field, Schema, StructSchema } from "@orrery/model";
import { Builder, type Shape, shapeOfField } from "./builder.ts";

interface Placed {
  readonly place: number;
  readonly shape: Shape;
  readonly field: Field;
}

/** A struct's fields by their place in its order, as the decoder wants them. */
interface Layout {
  readonly places: ReadonlyMap<string, Placed>;
  readonly withFallback: readonly Placed[];
  /** One `undefined` for each field. */
  readonly blank: readonly unknown[];
  readonly builder: Builder;
}

const layouts = new WeakMap<StructSchema, Layout>();

export function layoutOf(schema: StructSchema): Layout {
  let layout = layouts.get(schema);
  if (!layout) {
    const placed = [...schema.fields.values()].map((field, place) => ({ place, shape: shapeOfField(place), field }));
    layout = {
      places: new Map(placed.map((each) => [each.field.name, each])),
      withFallback: placed.filter(({ field }) => field.fallback !== undefined),
      blank: placed.map(() => undefined),
      builder: new Builder(placed.map(({ field }) => field.name)),
    };
    layouts.set(schema, layout);
  }
  return layout;
}

const results = new WeakMap<Schema, WeakMap<object, unknown>>();

/** What frozen values have decoded to. */
export function resultsOf(schema: Schema): WeakMap<object, unknown> {
  let known = results.get(schema);
  if (!known) results.set(schema, (known = new WeakMap()));
  return known;
}
