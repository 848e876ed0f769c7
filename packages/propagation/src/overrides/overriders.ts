import { goJson, isList, isRecord, own, valueAt, without, withSortedKeys } from "@orrery/model";
import type { FieldOverrider, ImageOverrider, ListOverrider, MapOverrider, Overriders } from "../api/policy.ts";
import type { Manifest } from "../api/work.ts";
import { overrideEmbedded } from "./embedded.ts";
import { overrideImage } from "./image.ts";
import { OverrideError, patched, pointedAt } from "./patch.ts";

const IN_TEMPLATE = "/spec/template/spec/containers";

/** Karmada looks neither at init containers nor into a CronJob. */
const CONTAINERS: Readonly<Record<string, string>> = {
  Pod: "/spec/containers",
  Deployment: IN_TEMPLATE,
  ReplicaSet: IN_TEMPLATE,
  DaemonSet: IN_TEMPLATE,
  StatefulSet: IN_TEMPLATE,
  Job: IN_TEMPLATE,
};

function containerPaths(object: Manifest): string[] {
  const path = own(CONTAINERS, object.kind);
  const containers = path && pointedAt(object, path);
  return isList(containers) ? containers.map((_, index) => `${path}/${index}`) : [];
}

const withValue = (object: Manifest, path: string, value: unknown): Manifest =>
  patched(object, { operator: "add", path, value });

/** Unlike a JSON pointer, a predicate's path knows no negative index. An index past the end makes Karmada panic. */
function imageAt(object: Manifest, path: string): string {
  const refusal = (why: string) =>
    new OverrideError(`failed to obtain imageValue with predicate path(${path}), error: ${why}`);
  const steps = path.replace(/^\//, "").split("/");
  let value: unknown = object;
  for (const [depth, step] of steps.entries()) {
    if (isList(value) && !/^\d+$/.test(step)) throw refusal(`path(${step}) of rawObj's is not number`);
    if (isList(value) && Number(step) >= value.length) throw refusal(`the list has no index ${step}`);
    value = valueAt(value, [isList(value) ? Number(step) : step]);
    if (depth < steps.length - 1 && !isList(value) && !isRecord(value)) {
      throw refusal(`path(${step}) of rawObj's type is not map[string]interface{} and []interface{}`);
    }
  }
  if (typeof value !== "string") throw refusal(`failed to convert path(${steps.at(-1)}) to string`);
  return value;
}

function overrideImages(object: Manifest, overrider: ImageOverrider): Manifest {
  const paths = overrider.predicate ? [overrider.predicate.path] : containerPaths(object).map((at) => `${at}/image`);
  return paths.reduce(
    (sofar, path) =>
      patched(sofar, { operator: "replace", path, value: overrideImage(imageAt(sofar, path), overrider) }),
    object,
  );
}

function overrideList(
  field: "command" | "args",
  object: Manifest,
  { containerName, operator, value = [] }: ListOverrider,
): Manifest {
  const container = containerPaths(object).find((path) => pointedAt(object, `${path}/name`) === containerName);
  if (!container) return object;
  const found = pointedAt(object, `${container}/${field}`);
  const words = isList(found) ? found : [];
  const result =
    operator === "add" ? [...words, ...value] : words.filter((word) => !value.some((each) => each === word));
  return withValue(object, `${container}/${field}`, result);
}

function overrideMap(field: "labels" | "annotations", object: Manifest, { operator, value }: MapOverrider): Manifest {
  const map = object.metadata[field];
  const entries = Object.entries(value).filter(([key]) => operator === "add" || own(map, key) !== undefined);
  if (entries.length === 0) return object;
  const result =
    operator === "remove" ? without(map, ...Object.keys(value)) : { ...map, ...Object.fromEntries(entries) };
  return withValue(object, `/metadata/${field}`, result);
}

function overrideField(object: Manifest, overrider: FieldOverrider): Manifest {
  const path = overrider.fieldPath;
  const text = pointedAt(object, path);
  if (text === undefined) throw new OverrideError(`object has no key ${JSON.stringify(path.split("/").at(-1))}`);
  if (typeof text !== "string")
    throw new OverrideError(`Get object's value by overrider's path(${path}) is not string`);
  return patched(object, { operator: "replace", path, value: overrideEmbedded(text, overrider) });
}

/** A plaintext overrider can make anything of an object, but what follows must be able to name and mark it. */
function checkMetadata(object: Manifest): void {
  const isText = (...path: string[]) => typeof valueAt(object, path) === "string";
  if (!isText("kind") || object.kind === "") {
    throw new OverrideError(`Object 'Kind' is missing in '${goJson(withSortedKeys(object))}'`);
  }
  if (!isText("apiVersion") || !isText("metadata", "name") || typeof (object.metadata.namespace ?? "") !== "string") {
    throw new OverrideError("the override leaves an object whose apiVersion, name or namespace is not text");
  }
  if (!isRecord(object.metadata.labels ?? {}) || !isRecord(object.metadata.annotations ?? {})) {
    throw new OverrideError("the override leaves an object whose labels or annotations are not a mapping");
  }
}

/** Applies the overriders of one rule, in Karmada's order. Throws an `OverrideError` if one does not fit. */
export function applyOverriders(template: Manifest, overriders: Overriders): Manifest {
  let object = template;
  for (const each of overriders.imageOverrider ?? []) object = overrideImages(object, each);
  for (const each of overriders.commandOverrider ?? []) object = overrideList("command", object, each);
  for (const each of overriders.argsOverrider ?? []) object = overrideList("args", object, each);
  for (const each of overriders.labelsOverrider ?? []) object = overrideMap("labels", object, each);
  for (const each of overriders.annotationsOverrider ?? []) object = overrideMap("annotations", object, each);
  for (const each of overriders.fieldOverrider ?? []) object = overrideField(object, each);
  for (const each of overriders.plaintext ?? []) object = patched(object, each);
  checkMetadata(object);
  return object;
}
