import { Node, Pod } from "@orrery/builtins";
import {
  compareText,
  conditionOf,
  equal,
  groupBy,
  type Key,
  keyOfObject,
  timestamp,
  withCondition,
} from "@orrery/model";
import {
  type ClusterView,
  type Context,
  type Controller,
  fanOut,
  keyOf,
  onceQuiet,
  type Reconcile,
  reconcileKeys,
  workQueue,
} from "@orrery/runtime";
import {
  EMPTY,
  endWith,
  filter,
  ignoreElements,
  map,
  merge,
  mergeMap,
  type Observable,
  share,
  takeUntil,
  tap,
} from "rxjs";
import { Cluster } from "../api/cluster.ts";
import { Census } from "./census.ts";
import { byWorldName, memberOf, worldNameOf } from "./connection.ts";
import { probe } from "./health.ts";

const COMPLETE = {
  type: "CompleteAPIEnablements",
  status: "True",
  reason: "Complete",
  message: "collected complete APIEnablements from the cluster",
};

const apiEnablements = ({ catalog }: ClusterView) =>
  [...groupBy(catalog.definitions, ({ apiVersion }) => apiVersion)]
    .toSorted(([a], [b]) => compareText(a, b))
    .map(([groupVersion, kinds]) => ({
      groupVersion,
      resources: kinds
        .map(({ plural, kind }) => ({ name: plural, kind }))
        .toSorted((a, b) => compareText(a.name, b.name)),
    }));

/** Counts a member's nodes and pods, and emits whenever its report may have changed. It ends when the member does. */
function follow(member: ClusterView, census: Census): Observable<unknown> {
  const counted = merge(
    member.changes(Node).pipe(tap((change) => census.countNode(change))),
    member.changes(Pod).pipe(tap((change) => census.countPod(change))),
  ).pipe(share());
  return merge(counted, member.catalog.redefined.pipe(takeUntil(counted.pipe(ignoreElements(), endWith(true)))));
}

interface Memory {
  /** By the member's name in the world. */
  readonly censuses: ReadonlyMap<string, Census>;
  /** Since when a Cluster's Ready condition has been wrong. */
  readonly doubts: Map<Key, number>;
}

function* sync(key: Key, { censuses, doubts }: Memory, context: Context): Reconcile {
  const { api, cache, fleet } = context;
  const since = doubts.get(key) ?? context.now();
  const cluster = cache.get(Cluster, key);
  if (!cluster) return void doubts.delete(key);

  const name = worldNameOf(cluster);
  const member = fleet.canReach(name) ? memberOf(cluster, context) : undefined;
  const { condition, threshold } = probe(cluster, member !== undefined);
  const believed = conditionOf(cluster.status ?? {}, "Ready");
  if (believed && believed.status !== condition.status) {
    doubts.set(key, since);
    if (context.now() < since + threshold) return yield* api.wakeAt(since + threshold);
  } else doubts.delete(key);

  const lastTransitionTime = timestamp(context.now());
  const conditions = withCondition(cluster.status?.conditions, { ...condition, lastTransitionTime });
  const collected = member && {
    conditions: withCondition(conditions, { ...COMPLETE, lastTransitionTime }),
    kubernetesVersion: "v1.34.3",
    apiEnablements: apiEnablements(member),
    ...censuses.get(name)?.summaries,
  };
  const status = { ...cluster.status, conditions, ...collected };
  if (equal(status, cluster.status)) return;
  const because = member ? "it reports the member's health, APIs and resources" : "the member cannot be reached";
  yield* api.updateStatus(Cluster, cluster, status, because);
}

/** Upstream probes and reports every ten seconds. This reports when something has changed and come to rest. */
export const run: Controller["run"] = (context) => {
  const { cache, fleet } = context;
  const censuses = new Map<string, Census>();
  const memory: Memory = { censuses, doubts: new Map() };

  function startFollowing(name: string): Observable<string> {
    const member = fleet.cluster(name);
    if (!member || censuses.has(name) || cache.lookup(Cluster, byWorldName, name).length === 0) return EMPTY;
    const census = new Census();
    censuses.set(name, census);
    return follow(member, census).pipe(
      tap({ finalize: () => censuses.delete(name) }),
      map(() => name),
    );
  }

  const named = merge(context.changes(Cluster).pipe(map(({ object }) => worldNameOf(object))), fleet.changes);
  const stirred = merge(named.pipe(mergeMap(startFollowing)), named).pipe(
    onceQuiet(context),
    fanOut((name) => cache.lookup(Cluster, byWorldName, name).map(keyOfObject)),
  );
  const gone = context.changes(Cluster).pipe(
    filter(({ type }) => type === "delete"),
    map(keyOf),
  );
  return merge(stirred, gone).pipe(
    workQueue(context),
    reconcileKeys(context, (key) => sync(key, memory, context)),
  );
};
