import { Namespace } from "@orrery/builtins";
import { equal, hasFinalizer, isDeleting, withMetadata } from "@orrery/model";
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
import { map, merge } from "rxjs";
import { Cluster, type ClusterTaint } from "../api/cluster.ts";
import { clusterOfExecutionSpace, executionSpace } from "../sites.ts";
import { taintsFor } from "./taints.ts";

const FINALIZER = "karmada.io/cluster-controller";

function inWords(taints: readonly ClusterTaint[]): string {
  if (taints.length === 0) return "cluster now does not have taints";
  const listed = taints.map(
    ({ key, value, effect }) => `{Key:${key},${value ? `Value:${value},` : ""}Effect:${effect}}`,
  );
  return `cluster now has taints([${listed.join(",")}])`;
}

function* serve(cluster: Cluster, context: Context): Reconcile {
  const { api, cache } = context;
  const { metadata, spec } = cluster;
  if (!hasFinalizer(cluster, FINALIZER)) {
    const finalizers = [...(metadata.finalizers ?? []), FINALIZER];
    yield* api.update(Cluster, withMetadata(cluster, { finalizers }), "its Works must go before it does");
    return;
  }
  const name = executionSpace(metadata.name);
  if (!cache.get(Namespace, name)) {
    const draft = { metadata: { name } };
    yield* tolerating("AlreadyExists", api.create(Namespace, draft, `it holds the Works of ${metadata.name}`));
  }
  const taints = taintsFor(cluster, context.now());
  if (equal(taints, spec.taints ?? [])) return;
  const tainted = { ...cluster, spec: { ...spec, taints: taints.length > 0 ? taints : undefined } };
  yield* api.update(Cluster, tainted, "its taints follow its health");
  yield* api.record(cluster, "Normal", "TaintClusterSucceed", `Taint cluster succeed: ${inWords(taints)}.`);
}

/** Deleting the execution namespace deletes the Works, and they take their objects out of the member. */
function* release(cluster: Cluster, { api, cache }: Context): Reconcile {
  const space = cache.get(Namespace, executionSpace(cluster.metadata.name));
  if (space && !isDeleting(space)) {
    yield* tolerating("NotFound", api.delete(Namespace, space, `the cluster ${cluster.metadata.name} is leaving`));
  } else if (!space && hasFinalizer(cluster, FINALIZER)) {
    const finalizers = cluster.metadata.finalizers?.filter((finalizer) => finalizer !== FINALIZER);
    yield* api.update(Cluster, withMetadata(cluster, { finalizers }), "its execution namespace is gone");
  }
}

const sync = (cluster: Cluster, context: Context) => (isDeleting(cluster) ? release : serve)(cluster, context);

export const run: Controller["run"] = (context) =>
  merge(
    context.changes(Cluster).pipe(map(keyOf)),
    context.changes(Namespace).pipe(fanOut(({ key }) => [clusterOfExecutionSpace(key) ?? []].flat())),
  ).pipe(workQueue(context), reconcile(context, Cluster, sync));
