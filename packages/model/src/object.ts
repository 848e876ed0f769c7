import type { JsonRecord } from "./json.ts";
import type { Kind } from "./kind.ts";
import { instantOf } from "./time.ts";

export type Labels = Readonly<Record<string, string>>;

export interface OwnerReference {
  readonly apiVersion: string;
  readonly kind: string;
  readonly name: string;
  readonly uid: string;
  readonly controller?: boolean;
  readonly blockOwnerDeletion?: boolean;
}

/** The fields that one writer owns. */
export interface ManagedFieldsEntry {
  readonly manager?: string;
  readonly operation?: string;
  readonly apiVersion?: string;
  readonly time?: string;
  readonly fieldsType?: string;
  readonly fieldsV1?: unknown;
  readonly subresource?: string;
}

export interface ObjectMeta {
  readonly name: string;
  readonly generateName?: string;
  readonly namespace?: string;
  /** Obsolete: the API server accepts it and clears it. */
  readonly selfLink?: string;
  readonly uid: string;
  readonly resourceVersion: string;
  readonly generation?: number;
  readonly creationTimestamp: string;
  readonly deletionTimestamp?: string;
  readonly deletionGracePeriodSeconds?: number;
  readonly labels?: Labels;
  readonly annotations?: Labels;
  readonly ownerReferences?: readonly OwnerReference[];
  readonly finalizers?: readonly string[];
  readonly managedFields?: readonly ManagedFieldsEntry[];
}

/** The metadata of a template, from which objects are yet to be made. */
export type TemplateMeta = Partial<ObjectMeta>;

/** An object as the API server stores it: defaulted, valid and frozen. */
export interface KubeObject {
  readonly apiVersion: string;
  readonly kind: string;
  readonly metadata: ObjectMeta;
  readonly spec?: unknown;
  readonly status?: unknown;
}

/** What one sends to the API server, which fills in the rest. */
export type Draft<T> = T extends readonly (infer Item)[]
  ? readonly Draft<Item>[]
  : T extends object
    ? { readonly [Field in keyof T]?: Draft<T[Field]> }
    : T;

/** Where an object of a known kind is found. */
export interface Address {
  readonly namespace?: string;
  readonly name: string;
}

/** `namespace/name`, or the bare name of a cluster-scoped object. */
export type Key = string;

// A write asks for one key several times in a row, and a Map finds a string that it has seen much sooner than a new one.
const latest = { namespace: "", name: "", key: "" };

export function keyAt({ namespace, name }: Address): Key {
  if (!namespace) return name;
  if (name !== latest.name || namespace !== latest.namespace) {
    latest.namespace = namespace;
    latest.name = name;
    latest.key = `${namespace}/${name}`;
  }
  return latest.key;
}

export const keyOfObject = (object: KubeObject): Key => keyAt(object.metadata);

/** How messages name an object: `Pod default/web`. */
export const describeObject = (object: KubeObject): string => `${object.kind} ${keyOfObject(object)}`;

export const isDeleting = (object: KubeObject): boolean => object.metadata.deletionTimestamp !== undefined;

export const createdAt = (object: KubeObject): number => instantOf(object.metadata.creationTimestamp);

export const hasFinalizer = (object: KubeObject, finalizer: string): boolean =>
  object.metadata.finalizers?.includes(finalizer) ?? false;

export function controllerOf({ metadata: { ownerReferences } }: KubeObject): OwnerReference | undefined {
  // Nearly always the first, and `find` is slow on a frozen list.
  return ownerReferences?.[0]?.controller ? ownerReferences[0] : ownerReferences?.find(({ controller }) => controller);
}

export const groupOf = (apiVersion: string): string => apiVersion.slice(0, Math.max(apiVersion.indexOf("/"), 0));

export const refersTo = (reference: OwnerReference, kind: Kind): boolean =>
  reference.kind === kind.kind && groupOf(reference.apiVersion) === kind.group;

export function controllerReference({ apiVersion, kind, metadata: { name, uid } }: KubeObject): OwnerReference {
  return { apiVersion, kind, name, uid, controller: true, blockOwnerDeletion: true };
}

export function withMetadata<T extends KubeObject>(object: T, changes: TemplateMeta): T {
  // Every write comes through here, and `assign` takes half as long as a spread.
  return { ...object, metadata: Object.assign({}, object.metadata, changes) };
}

/** How a controller came by the name that it gave to an object. */
export interface NameOrigin {
  readonly site: string;
  readonly scheme: string;
  /** The object on whose behalf the name was made. */
  readonly source: string;
  readonly inputs: JsonRecord;
}
