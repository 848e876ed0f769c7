// Between the store and a request. For a built-in kind there is nothing to do here.
import type { KubeObject } from "@orrery/model";
import type { ChangeType } from "@orrery/store";
import type { CustomVersion, KindDefinition } from "./definition.ts";
import type { Write } from "./write-context.ts";

const readings = new WeakMap<CustomVersion, WeakMap<KubeObject, KubeObject>>();

function readingsOf(custom: CustomVersion): WeakMap<KubeObject, KubeObject> {
  let known = readings.get(custom);
  if (!known) readings.set(custom, (known = new WeakMap()));
  return known;
}

export function fromStore({ custom }: KindDefinition, stored: KubeObject): KubeObject {
  if (!custom) return stored;
  const known = readingsOf(custom);
  let object = known.get(stored);
  if (!object) known.set(stored, (object = custom.read(stored)));
  return object;
}

export const forStore = ({ custom }: KindDefinition, object: KubeObject): KubeObject => custom?.write(object) ?? object;

/** Stores an object, and returns it as a read would. */
export function persist({ backend, definition, request }: Write, type: ChangeType, object: KubeObject): KubeObject {
  const converted = forStore(definition, object);
  const stored = backend.store.write(type, definition.resource, converted, request);
  if (definition.custom && converted === object) readingsOf(definition.custom).set(stored, stored);
  return fromStore(definition, stored);
}
