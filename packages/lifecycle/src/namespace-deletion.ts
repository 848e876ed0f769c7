import { Namespace, NAMESPACE_FINALIZER, type NamespaceCondition } from "@orrery/builtins";
import { byNamespace, compareText, conditionStatus, isDeleting, MINUTE, timestamp, withCondition } from "@orrery/model";
import {
  type Context,
  type Controller,
  keyOf,
  reconcile,
  type Reconcile,
  tolerating,
  workQueue,
} from "@orrery/runtime";
import { filter, map, merge } from "rxjs";
import { type Found, lookupEverywhere } from "./all-kinds.ts";

/** `a has 2, b has 1`, in upstream's words for either. */
function counted(names: readonly string[], verb: string): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts]
    .map(([name, count]) => `${name} ${verb} ${count} resource instances`)
    .toSorted(compareText)
    .join(", ");
}

function conditionsFor(content: readonly Found[]): NamespaceCondition[] {
  const resources = counted(
    content.map(({ kind }) => `${kind.plural}.${kind.group}`),
    "has",
  );
  const finalizers = counted(
    content.flatMap(({ object }) => object.metadata.finalizers ?? []),
    "in",
  );
  const rows: [type: string, holds: boolean, reason: string, message: string][] = [
    ["DeletionDiscoveryFailure", false, "ResourcesDiscovered", "All resources successfully discovered"],
    ["DeletionGroupVersionParsingFailure", false, "ParsedGroupVersions", "All legacy kube types successfully parsed"],
    [
      "DeletionContentFailure",
      false,
      "ContentDeleted",
      "All content successfully deleted, may be waiting on finalization",
    ],
    resources
      ? ["ContentRemaining", true, "SomeResourcesRemain", `Some resources are remaining: ${resources}`]
      : ["ContentRemaining", false, "ContentRemoved", "All content successfully removed"],
    finalizers
      ? [
          "FinalizersRemaining",
          true,
          "SomeFinalizersRemain",
          `Some content in the namespace has finalizers remaining: ${finalizers}`,
        ]
      : ["FinalizersRemaining", false, "ContentHasNoFinalizers", "All content-preserving finalizers finished"],
  ];
  return rows.map(([type, holds, reason, message]) => ({
    type: `Namespace${type}`,
    status: conditionStatus(holds),
    reason,
    message,
  }));
}

function* sync(cached: Namespace, context: Context): Reconcile {
  const { api } = context;
  const { metadata, spec, status } = cached;
  if (!isDeleting(cached) || !spec.finalizers?.includes(NAMESPACE_FINALIZER)) return;

  const content = lookupEverywhere(context, byNamespace, metadata.name);
  // Pods go first, so that none runs on without the policies and secrets that it relies on.
  const pods = content.filter(({ kind }) => kind.resource === "pods");
  const doomed = (pods.length > 0 ? pods : content).filter(({ object }) => !isDeleting(object));
  for (const { kind, object } of doomed) {
    const because = `its namespace ${metadata.name} is being deleted`;
    yield* tolerating("NotFound", api.delete(kind, object, because, { propagationPolicy: "Background" }));
  }
  if (doomed.length > 0) return;

  const lastTransitionTime = timestamp(context.now());
  // While a pod remains upstream counts nothing, and so reports that all content is gone.
  const conditions = conditionsFor(pods.length > 0 ? [] : content).reduce<readonly NamespaceCondition[]>(
    (all, condition) => withCondition(all, { ...condition, lastTransitionTime }),
    status.conditions ?? [],
  );
  const namespace = yield* api.updateStatus(
    Namespace,
    cached,
    { ...status, conditions },
    `${content.length} objects remain`,
  );
  if (content.length > 0) return;
  const finalizers = spec.finalizers.filter((name) => name !== NAMESPACE_FINALIZER);
  yield* api.update(Namespace, { ...namespace, spec: { finalizers } }, "it is empty", "finalize");
}

/** Empties a deleted namespace, says what holds that up, and then lets the namespace go. */
export const namespaceDeletion: Controller = {
  name: "lifecycle.namespace-deletion",
  run(context) {
    const isEnding = (name: string) => context.cache.get(Namespace, name)?.metadata.deletionTimestamp !== undefined;
    return merge(
      context.changes(Namespace).pipe(map(keyOf)),
      context.changes().pipe(map(({ object }) => object.metadata.namespace ?? "")),
    ).pipe(filter(isEnding), workQueue(context, { maxDelay: MINUTE }), reconcile(context, Namespace, sync));
  },
};
