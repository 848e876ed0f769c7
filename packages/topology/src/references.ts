// How Cluster API's objects point to one another, and to those of providers.
import { isDeleting, keyAt, type KubeObject, type OwnerReference } from "@orrery/model";
import { type ClusterView, type Context, type Reconcile, tolerating } from "@orrery/runtime";
import { kindAt, type ObjectRef, refTo, type TemplateRef } from "./api/index.ts";

export type View = Pick<ClusterView, "cache" | "catalog">;

/** What a reference in `holder` points to, if it is there. */
export function referent<T extends KubeObject>(
  { cache, catalog }: View,
  { metadata: { namespace } }: KubeObject,
  ref: ObjectRef | TemplateRef | undefined,
): T | undefined {
  const kind = ref && kindAt<T>(catalog, ref);
  return kind && cache.get(kind, keyAt({ namespace, name: ref.name }));
}

export const pointsTo = (ref: ObjectRef | undefined, { kind, metadata }: KubeObject): boolean =>
  ref?.kind === kind && ref.name === metadata.name;

/** For an index of objects by what they refer to. Look up `referenceTerm` in it. */
export const termOf = ({ metadata }: KubeObject, { apiGroup, kind, name }: ObjectRef): string =>
  `${metadata.namespace}/${apiGroup}/${kind}/${name}`;

export const referenceTerm = (object: KubeObject): string => termOf(object, refTo(object));

/** An owner that keeps an object alive, and does not control it. */
export function plainReference({ apiVersion, kind, metadata: { name, uid } }: KubeObject): OwnerReference {
  return { apiVersion, kind, name, uid };
}

export const isOwnedBy = (owner: KubeObject, { metadata }: KubeObject): boolean =>
  metadata.ownerReferences?.some(({ uid }) => uid === owner.metadata.uid) ?? false;

export const isTemplate = ({ kind }: Pick<KubeObject, "kind">): boolean => kind.endsWith("Template");

export const kindMadeFrom = (template: Pick<KubeObject, "kind">): string => template.kind.replace(/Template$/, "");

/** Deletes an object of any kind, unless it is going already. */
export function* discard({ api, catalog }: Context, object: KubeObject, because: string): Reconcile {
  const kind = kindAt(catalog, refTo(object));
  if (kind && !isDeleting(object)) yield* tolerating("NotFound", api.delete(kind, object, because));
}
