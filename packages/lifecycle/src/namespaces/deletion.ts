import { Namespace, NAMESPACE_FINALIZER, type NamespaceCondition, Pod } from "@orrery/builtins";
import {
  byNamespace,
  isDeleting,
  keyOfObject,
  type Kind,
  type KubeObject,
  MINUTE,
  timestamp,
  withCondition,
} from "@orrery/model";
import {
  type Context,
  type Controller,
  fanOut,
  keyOf,
  type Reconcile,
  reconcile,
  tolerating,
  workQueue,
} from "@orrery/runtime";
import { filter, map, merge } from "rxjs";
import { lookupEverywhere } from "../all-kinds.ts";
import { conditionsFor } from "./conditions.ts";

function* sweep(kind: Kind, object: KubeObject, { api }: Context): Reconcile {
  if (isDeleting(object)) return;
  const because = `its namespace ${object.metadata.namespace} is being deleted`;
  yield* tolerating("NotFound", api.delete(kind, object, because, { propagationPolicy: "Background" }));
}

/** Whether the API server has anything of these kinds in a namespace. */
function* holdsAny(namespace: string, kinds: readonly Kind[], { api }: Context): Reconcile<boolean> {
  for (const kind of kinds) if ((yield* tolerating("NotFound", api.list(kind, namespace)))?.length) return true;
  return false;
}

function kindsOfContent({ catalog }: Context): Kind[] {
  const resources = new Set(catalog.definitions.filter(({ namespaced }) => namespaced).map(({ resource }) => resource));
  return [...resources].flatMap((resource) => catalog.storageOf(resource) ?? []);
}

function* sync(cached: Namespace, context: Context): Reconcile {
  const { api } = context;
  const { metadata, spec, status } = cached;
  if (!isDeleting(cached) || !spec.finalizers?.includes(NAMESPACE_FINALIZER)) return;

  // Pods go first, so that none runs on without the policies and secrets that it relies on.
  const hasPods = context.cache.lookup(Pod, byNamespace, metadata.name).length > 0;
  // What the cache lacks is on its way, and will bring us here again.
  if (!hasPods && (yield* holdsAny(metadata.name, [Pod], context))) return;
  // While a pod remains upstream counts nothing, and so reports that all content is gone.
  const content = hasPods ? [] : lookupEverywhere(context, byNamespace, metadata.name);
  const doomed = content.filter(({ object }) => !isDeleting(object));
  for (const { kind, object } of doomed) yield* sweep(kind, object, context);
  if (doomed.length > 0) return;
  const seemsEmpty = !hasPods && content.length === 0;
  if (seemsEmpty && (yield* holdsAny(metadata.name, kindsOfContent(context), context))) return;

  const lastTransitionTime = timestamp(context.now());
  const conditions = conditionsFor(content).reduce<readonly NamespaceCondition[]>(
    (all, condition) => withCondition(all, { ...condition, lastTransitionTime }),
    status.conditions ?? [],
  );
  const because = hasPods
    ? "its pods go first"
    : content.length === 1
      ? "1 object remains"
      : `${content.length} objects remain`;
  const namespace = yield* api.updateStatus(Namespace, cached, { ...status, conditions }, because);
  if (!seemsEmpty) return;
  const finalizers = spec.finalizers.filter((name) => name !== NAMESPACE_FINALIZER);
  yield* api.update(Namespace, { ...namespace, spec: { finalizers } }, "it is empty", "finalize");
}

/** Empties a deleted namespace, says what holds that up, and then lets the namespace go. */
export const namespaceDeletion: Controller = {
  name: "lifecycle.namespace-deletion",
  run(context) {
    const isEnding = (name: string) => context.cache.get(Namespace, name)?.metadata.deletionTimestamp !== undefined;
    const namespaces = context.changes(Namespace).pipe(map(keyOf));
    // Each pod is a key of its own, so that they go together and their owners count them once, not after each.
    const pods = merge(
      namespaces.pipe(
        filter(isEnding),
        fanOut((name) => context.cache.lookup(Pod, byNamespace, name).map(keyOfObject)),
      ),
      context.changes(Pod).pipe(
        filter(({ type, object }) => type === "create" && isEnding(object.metadata.namespace ?? "")),
        map(keyOf),
      ),
    );
    return merge(
      pods.pipe(
        workQueue(context),
        reconcile(context, Pod, (pod) => sweep(Pod, pod, context)),
      ),
      merge(namespaces, context.changes().pipe(map(({ object }) => object.metadata.namespace ?? ""))).pipe(
        filter(isEnding),
        workQueue(context, { maxDelay: MINUTE }),
        reconcile(context, Namespace, sync),
      ),
    );
  },
};
