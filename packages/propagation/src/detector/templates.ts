// A template is any object on the hub that is not Karmada's own.
import { equal, type Index, type Key, keyOfObject, type Kind, type KubeObject, without } from "@orrery/model";
import type { Change, Context } from "@orrery/runtime";
import { isReservedNamespace } from "../sites.ts";

export interface Template {
  readonly kind: Kind;
  readonly object: KubeObject;
}

const PASSED_OVER = /^events(\.events\.k8s\.io)?$|^leases\.coordination\.k8s\.io$|\.karmada\.io$/;

export const isTemplate = (resource: string, { metadata: { namespace = "" } }: KubeObject): boolean =>
  !PASSED_OVER.test(resource) && !namespace.startsWith("kube-") && !isReservedNamespace(namespace);

/** Templates of all kinds share a queue, so a key has the resource in it. */
export const templateKey = ({ resource, key }: Pick<Change, "resource" | "key">): Key => `${resource} ${key}`;

export const keyOfTemplate = ({ kind: { resource }, object }: Template): Key =>
  templateKey({ resource, key: keyOfObject(object) });

/** Karmada sees each kind in its preferred version alone, so a selector that names another selects nothing. */
export function templatesOf({ catalog }: Context, resource: string, find: (kind: Kind) => KubeObject[]): Template[] {
  const [kind] = catalog.versionsOf(resource);
  if (!kind) return [];
  return find(kind)
    .filter((object) => isTemplate(resource, object))
    .map((object) => ({ kind, object: { ...object, apiVersion: kind.apiVersion } }));
}

export function templateAt(key: Key, context: Context): Template | undefined {
  const gap = key.indexOf(" ");
  const find = (kind: Kind) => [context.cache.get(kind, key.slice(gap + 1)) ?? []].flat();
  return templatesOf(context, key.slice(0, gap), find)[0];
}

export const lookupTemplates = (context: Context, index: Index, term: string): Template[] =>
  context.cache
    .resourcesInUse()
    .filter((resource) => !PASSED_OVER.test(resource))
    .flatMap((resource) => templatesOf(context, resource, (kind) => context.cache.lookup(kind, index, term)));

const substance = (object: KubeObject, ...ignored: string[]) => ({
  ...without({ ...object }, "status"),
  metadata: without({ ...object.metadata }, "resourceVersion", "managedFields", ...ignored),
});

/** Status comes up from the members. To send it down again would never end. */
export const isBeyondStatus = ({ type, object, old }: Change): boolean =>
  type !== "update" || !old || !equal(substance(old), substance(object));

function usersPart(object: KubeObject) {
  const { labels = {}, annotations = {} } = object.metadata;
  const marks = [labels, annotations].map((all) => Object.entries(all).filter(([key]) => !key.includes("karmada.io")));
  return [substance(object, "generation", "labels", "annotations"), marks.map((kept) => Object.fromEntries(kept))];
}

/** What brings a template to the detector, where that matters: a user's hand, or the start of a saved world. */
export type Occasion = "edited" | "restored" | "other";

/** Neither a claim nor the list at the start of a watch is an edit. */
export function occasionOf({ reason, object, old }: Change): Occasion {
  if (reason === "restored") return "restored";
  return (old ? equal(usersPart(old), usersPart(object)) : reason === "listed") ? "other" : "edited";
}
