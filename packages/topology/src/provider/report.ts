// A real provider comes with CRDs that fit what it writes. The simulated one plays any kind, whose schema may have no
// room for a field of the contract. What is dropped is kept in an annotation, and controllers read it as if it were not.
import {
  ApiError,
  equal,
  isList,
  isRecord,
  type JsonRecord,
  type Kind,
  type KubeObject,
  valueAt,
  without,
} from "@orrery/model";
import { type Context, type Reconcile, tolerating } from "@orrery/runtime";
import { kindAt, refTo } from "../api/index.ts";

const DROPPED = "orrery.dev/provider-report";

/** Some fields of the contract. */
type Report<T extends KubeObject> = { readonly [Part in "spec" | "status"]?: Partial<T[Part]> };

const fieldsOf = (value: unknown): JsonRecord => (isRecord(value) ? value : {});

/** The fields of one part of a report that the object does not have, if any. */
function lacking(object: KubeObject, wanted: unknown, part: "spec" | "status"): JsonRecord | undefined {
  const entries = Object.entries(fieldsOf(valueAt(wanted, [part])));
  const lacked = entries.filter(([field, value]) => !equal(valueAt(object, [part, field]), value));
  return lacked.length > 0 ? Object.fromEntries(lacked) : undefined;
}

const amended = <T extends KubeObject>(object: T, wanted: unknown, part: "spec" | "status"): T => ({
  ...object,
  [part]: { ...fieldsOf(object[part]), ...fieldsOf(valueAt(wanted, [part])) },
});

/** Without a status subresource each report raises the generation, so one that named it would never be current. */
function withoutGenerations(status: unknown): JsonRecord {
  const strip = (value: unknown) => without(fieldsOf(value), "observedGeneration");
  const { conditions } = fieldsOf(status);
  return { ...strip(status), ...(isList(conditions) && { conditions: conditions.map(strip) }) };
}

function withDropped<T extends KubeObject>(object: T): T {
  const text = object.metadata.annotations?.[DROPPED];
  if (text === undefined) return object;
  try {
    const dropped: unknown = JSON.parse(text);
    return amended(amended(object, dropped, "spec"), dropped, "status");
  } catch {
    // Someone has edited it, and the next report puts it right.
    return object;
  }
}

/** Lets a controller see all that the provider has reported of an object. */
export function withReports(context: Context): Context {
  const { cache } = context;
  return {
    ...context,
    cache: {
      get(kind, key) {
        const object = cache.get(kind, key);
        return object && withDropped(object);
      },
      all: (kind) => cache.all(kind),
      lookup: (kind, index, term) => cache.lookup(kind, index, term),
      resourcesInUse: () => cache.resourcesInUse(),
    },
  };
}

/** Writes what the provider has to say of one of its objects, unless that is there already. */
export function* reportAsProvider<T extends KubeObject>(
  { api, catalog }: Context,
  object: T,
  given: Report<T>,
  because: string,
): Reconcile {
  const kind: Kind | undefined = kindAt(catalog, refTo(object));
  if (!kind) throw ApiError.noSuchResource();
  const statusRoute = catalog.definition(kind).subresources.status && "status";
  const wanted = statusRoute ? given : { ...given, status: withoutGenerations(given.status) };
  if (!lacking(object, wanted, "spec") && !lacking(object, wanted, "status")) return;

  let stored = object.metadata.annotations?.[DROPPED] ? ((yield* api.get(kind, object.metadata)) ?? object) : object;
  for (const part of ["spec", "status"] as const) {
    if (!lacking(stored, wanted, part)) continue;
    const write = api.update(kind, amended(stored, wanted, part), because, part === "status" ? statusRoute : undefined);
    stored = (yield* tolerating("Invalid", write)) ?? stored;
  }

  const dropped = { spec: lacking(stored, wanted, "spec"), status: lacking(stored, wanted, "status") };
  const text = dropped.spec || dropped.status ? JSON.stringify(dropped) : undefined;
  if (text === stored.metadata.annotations?.[DROPPED]) return;
  const annotations = { [DROPPED]: text ?? null };
  yield* api.patchMetadata(kind, stored, { annotations }, "its schema has no room for all that the provider reports");
}
