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

/** A list that can be null is never left out. */
type NullableLists<T> = {
  [Field in keyof T]-?: null extends T[Field]
    ? NonNullable<T[Field]> extends readonly unknown[]
      ? Field
      : never
    : never;
}[keyof T];

/** What client-node takes to be there: such lists, and a few fields that the API's schema requires. */
type Demanded<T> = keyof T &
  (
    | NullableLists<T>
    | ("keyType" extends keyof T ? "keyType" | "signerName" : never)
    | ("gateway" extends keyof T ? "secretRef" : never)
    | (T extends { reason: string } ? "lastTransitionTime" : never)
    | ("exitCodes" extends keyof T ? "action" : never)
    | ("values" extends keyof T ? "operator" : never)
  );

type Complete<T> = string extends keyof T ? T : Omit<T, Demanded<T>> & Required<Pick<T, Demanded<T>>>;

type Thawed<T> = T extends readonly (infer Item)[]
  ? Thawed<Item>[]
  : T extends object
    ? { -readonly [Field in keyof Complete<T>]: Field extends TimeField ? Date : Thawed<Complete<T>[Field]> }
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
  ? Omit<T, "metadata"> & { metadata: Thawed<T["metadata"]> }
  : Thawed<T>;

function thawed(value: unknown, schema: Schema | undefined): unknown {
  if (typeof value === "string" && (schema?.type === "time" || schema?.type === "microTime")) return new Date(value);
  if (value === null) return schema?.type === "list" ? [] : undefined;
  if (isList(value)) return value.map((item) => thawed(item, schema?.type === "list" ? schema.items : undefined));
  if (!isRecord(value)) return value;
  const fields = Object.entries(value).map(([key, field]) => [key, thawed(field, schema && schemaOfKey(schema, key))]);
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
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
