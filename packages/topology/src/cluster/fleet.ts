import {
  dnsLabel,
  equal,
  type Index,
  InputError,
  isDeleting,
  type Key,
  keyOfObject,
  type Labels,
  without,
  withMetadata,
} from "@orrery/model";
import { byWorldName, endpointOf, Cluster as Member, MAX_MEMBER_NAME_LENGTH, worldNameOf } from "@orrery/propagation";
import {
  type ClusterView,
  type Context,
  type Controller,
  fanOut,
  keyOf,
  type Reconcile,
  reconcileKeys,
  tolerating,
  workQueue,
} from "@orrery/runtime";
import { EMPTY, filter, map, merge } from "rxjs";
import { Cluster, joinHubSetting } from "../api/index.ts";

/** On a member: the keys of the labels that came from its Cluster. Those that others gave it are left alone. */
const COPIED_LABELS = "orrery.dev/copied-labels";

const byName: Index = ({ metadata }) => [metadata.name];

function hubOf({ settings, fleet }: Context): ClusterView | undefined {
  const name = settings.get(joinHubSetting);
  if (name === undefined) return undefined;
  const hub = fleet.cluster(name);
  if (hub?.catalog.storageOf(Member.resource)) return hub;
  throw new InputError(`the setting ${joinHubSetting.id} names "${name}", and the world has no hub of that name`);
}

function marksFor(labels: Labels, { labels: had, annotations }: Partial<Member["metadata"]> = {}) {
  const copied = annotations?.[COPIED_LABELS]?.split(",") ?? [];
  return {
    labels: { ...without(had, ...copied), ...labels },
    annotations: { ...annotations, [COPIED_LABELS]: Object.keys(labels).toSorted().join() },
  };
}

function* join(cluster: Cluster, hub: ClusterView, context: Context): Reconcile {
  const { name, labels = {} } = cluster.metadata;
  const key = keyOfObject(cluster);
  const member = hub.cache.get(Member, name);
  const cannotJoin = (why: string) => context.warn(cluster, `it cannot join the hub: ${why}`);
  if (name.length > MAX_MEMBER_NAME_LENGTH || dnsLabel(name).length > 0) {
    cannotJoin(`a member's name is a DNS label of no more than ${MAX_MEMBER_NAME_LENGTH} characters`);
  } else if (!member) {
    const draft = {
      metadata: { name, ...marksFor(labels) },
      spec: { syncMode: "Push", apiEndpoint: endpointOf(key) },
    } as const;
    yield* tolerating("AlreadyExists", hub.api.create(Member, draft, `the Cluster ${key} is provisioned`));
  } else if (worldNameOf(member) !== key) {
    cannotJoin(`the member "${name}" is the cluster ${worldNameOf(member)}`);
  } else {
    const marks = marksFor(labels, member.metadata);
    if (equal(marks.labels, member.metadata.labels ?? {})) return;
    yield* hub.api.update(Member, withMetadata(member, marks), `it has the labels of the Cluster ${key}`);
  }
}

function* leave(key: Key, hub: ClusterView): Reconcile {
  for (const member of hub.cache.lookup(Member, byWorldName, key)) {
    if (!isDeleting(member))
      yield* tolerating("NotFound", hub.api.delete(Member, member, `the Cluster ${key} is deleted`));
  }
}

function* sync(key: Key, hub: ClusterView | undefined, context: Context): Reconcile {
  const { api, cache, fleet, settings } = context;
  const cluster = cache.get(Cluster, key);
  if (!cluster || isDeleting(cluster)) {
    // The hub takes its workloads back while the machines still run.
    if (hub) yield* leave(key, hub);
    if (!cluster) yield* api.stopCluster(key, "its Cluster is gone");
  } else if (cluster.status?.phase === "Provisioned") {
    if (!fleet.cluster(key)) yield* api.startCluster({ name: key, nodes: 0, memberOf: settings.get(joinHubSetting) });
    if (hub) yield* join(cluster, hub, context);
  }
}

/** Makes each provisioned Cluster a cluster of the world, named by its key, and a member of the hub if there is one. */
export const fleetClusters: Controller["run"] = (context) => {
  const { cache } = context;
  const hub = hubOf(context);

  // When a member goes, a Cluster of the same name in another namespace may take its place.
  const namesakes = hub?.changes(Member).pipe(
    filter(({ type }) => type !== "update"),
    fanOut(({ key }) => cache.lookup(Cluster, byName, key).map(keyOfObject)),
  );
  return merge(context.changes(Cluster).pipe(map(keyOf)), namesakes ?? EMPTY).pipe(
    workQueue(context),
    reconcileKeys(context, (key) => sync(key, hub, context)),
  );
};
