// What a MachineDeployment, a MachineSet and a Machine have in common: each belongs to a Cluster.
import {
  controllerOf,
  hasFinalizer,
  type Index,
  isDeleting,
  type Key,
  keyAt,
  keyOfObject,
  type Kind,
  type KubeObject,
  withMetadata,
} from "@orrery/model";
import { type Context, fanOut, type Reconcile } from "@orrery/runtime";
import { filter, type Observable } from "rxjs";
import { Cluster, LABELS, type Observed } from "../api/index.ts";
import { report, whether } from "../conditions.ts";
import { pausesOf } from "../pausing.ts";
import { isOwnedBy, plainReference } from "../references.ts";

export interface Member extends KubeObject {
  readonly spec: { readonly clusterName: string };
  readonly status?: Observed;
}

/** The key of its Cluster, which is also that cluster's name in the world. */
export const clusterKeyOf = ({ metadata: { namespace }, spec }: Member): Key =>
  keyAt({ namespace, name: spec.clusterName });

export const byCluster: Index<Member> = (member) => [clusterKeyOf(member)];

/** The members of each Cluster that comes, goes, is paused or is resumed. */
export const membersOfChangedClusters = (context: Context, kind: Kind<Member>): Observable<Key> =>
  context.changes(Cluster).pipe(
    filter(
      ({ type, object, old }) => type !== "update" || isDeleting(object) || object.spec.paused !== old?.spec.paused,
    ),
    fanOut(({ key }) => context.cache.lookup(kind, byCluster, key).map(keyOfObject)),
  );

function enrolled<T extends Member>(member: T, cluster: Cluster, finalizer: string): T {
  const { labels, finalizers = [], ownerReferences = [] } = member.metadata;
  const changes = {
    ...(labels?.[LABELS.clusterName] !== cluster.metadata.name && {
      labels: { ...labels, [LABELS.clusterName]: cluster.metadata.name },
    }),
    ...(!hasFinalizer(member, finalizer) && { finalizers: [...finalizers, finalizer] }),
    ...(!controllerOf(member) &&
      !isOwnedBy(cluster, member) && { ownerReferences: [...ownerReferences, plainReference(cluster)] }),
  };
  return Object.keys(changes).length > 0 ? withMetadata(member, changes) : member;
}

interface Membership<T extends Member> {
  readonly kind: Kind<T>;
  readonly finalizer: string;
  readonly sync: (member: T, cluster?: Cluster) => Reconcile;
}

function* syncMember<T extends Member>(
  member: T,
  { kind, finalizer, sync }: Membership<T>,
  context: Context,
): Reconcile {
  const cluster = context.cache.get(Cluster, clusterKeyOf(member));
  const [pause] = pausesOf(cluster, member);
  if (pause) return yield* report(context, kind, member, {}, [whether("Paused", true, pause)], "it is paused");
  if (isDeleting(member)) return yield* sync(member, cluster);
  if (!cluster) return;
  const next = enrolled(member, cluster, finalizer);
  if (next === member) yield* sync(member, cluster);
  else yield* context.api.update(kind, next, `it belongs to Cluster ${cluster.metadata.name}`);
}

/** Runs `sync` on a member that has its Cluster's label, an owner and its finalizer, unless it is paused. */
export const asMember =
  <T extends Member>(kind: Kind<T>, finalizer: string, sync: Membership<T>["sync"]) =>
  (member: T, context: Context): Reconcile =>
    syncMember(member, { kind, finalizer, sync }, context);
