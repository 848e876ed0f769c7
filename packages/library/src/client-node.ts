// Objects here are frozen JSON, with times as text. Those of @kubernetes/client-node are mutable, and have Dates.
import type * as builtins from "@orrery/builtins";
import { builtinKinds, structSchema } from "@orrery/builtins";
import { isList, isRecord, type KubeObject, own, type Schema, schemaOfKey, valueAt } from "@orrery/model";

type TimeField =
  | `${"creation" | "deletion" | "first" | "last"}Timestamp`
  | `last${"Heartbeat" | "Observed" | "Probe" | "Schedule" | "Successful" | "Transition" | "Update"}Time`
  | `${"completion" | "event" | "start"}Time`
  | `${"finished" | "started"}At`
  | "time"
  | "timeAdded";

/** What is sent to the API server, which fills in the rest. An object of @kubernetes/client-node is one. */
export type Draft<T> = T extends readonly (infer Item)[]
  ? readonly Draft<Item>[]
  : T extends object
    ? { readonly [Field in keyof T]?: Draft<T[Field]> | (Field extends TimeField ? Date : never) }
    : T;

type Thawed<T, Times> = T extends readonly (infer Item)[]
  ? Thawed<Item, Times>[]
  : T extends object
    ? { -readonly [Field in keyof T]: Field extends Times ? Date : Thawed<T[Field], Times> }
    : unknown extends T
      ? T
      : Exclude<T, null>;

type BuiltIn =
  | builtins.ConfigMap
  | builtins.CronJob
  | builtins.DaemonSet
  | builtins.Deployment
  | builtins.Event
  | builtins.Job
  | builtins.Namespace
  | builtins.Node
  | builtins.PersistentVolumeClaim
  | builtins.Pod
  | builtins.ReplicaSet
  | builtins.Secret
  | builtins.Service
  | builtins.ServiceAccount
  | builtins.StatefulSet;

type Same<T, Candidate> = Candidate extends T ? (T extends Candidate ? T : never) : never;

type ClientObject<T extends KubeObject> = [Same<T, BuiltIn>] extends [never]
  ? Omit<T, "metadata"> & { metadata: Thawed<T["metadata"], TimeField> }
  : Thawed<T, TimeField>;

function thawed(value: unknown, schema: Schema | undefined): unknown {
  if (typeof value === "string" && (schema?.type === "time" || schema?.type === "microTime")) return new Date(value);
  if (isList(value)) return value.map((item) => thawed(item, schema?.type === "list" ? schema.items : undefined));
  if (!isRecord(value)) return value;
  const fields = Object.entries(value).filter(([, field]) => field !== null);
  return Object.fromEntries(fields.map(([key, field]) => [key, thawed(field, schema && schemaOfKey(schema, key))]));
}

/** A copy as @kubernetes/client-node would have it: `const pod: V1Pod = toClientNode(world.get(Pod, "web"))`. */
export function toClientNode<T extends KubeObject>(object: T): ClientObject<T> {
  const builtIn = builtinKinds.find(({ apiVersion, kind }) => apiVersion === object.apiVersion && kind === object.kind);
  if (builtIn) return thawed(object, builtIn.schema()) as ClientObject<T>;
  const metadata = thawed(object.metadata, structSchema("meta.v1.ObjectMeta"));
  return { ...structuredClone(object), metadata } as ClientObject<T>;
}

/** client-node puts an underscore before a field that is named like a keyword. */
const KEYWORD_FIELDS: Readonly<Record<string, string>> = { NetworkPolicy: "from", LimitRange: "default" };

/** What a client would send of a value. It is a copy, so the caller's own is neither frozen nor shared. */
export function onTheWire<T>(value: T, kind = valueAt(value, ["kind"])): T {
  const text = JSON.stringify(value) ?? "null";
  const field = typeof kind === "string" ? own(KEYWORD_FIELDS, kind) : undefined;
  return JSON.parse(field ? text.replaceAll(new RegExp(`(?<=[{,]")_(?=${field}":)`, "g"), "") : text) as T;
}
