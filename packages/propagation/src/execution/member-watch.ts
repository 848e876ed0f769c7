// How the hub hears of what happens in its members, and which Works that concerns.
import { byNamespace, type Index, isDeleting, type Key, keyAt, keyOfObject, type Kind } from "@orrery/model";
import { type Change, type ClusterView, type Context, fanOut } from "@orrery/runtime";
import { distinctUntilChanged, EMPTY, groupBy, map, merge, mergeMap, type Observable, switchMap } from "rxjs";
import { Cluster } from "../api/cluster.ts";
import { type Manifest, Work } from "../api/work.ts";
import { byWorldName, isClusterReady, memberOf } from "../members/connection.ts";
import { clusterOfExecutionSpace, executionSpace } from "../sites.ts";
import { groupKindOf } from "../works/strip.ts";

type Identity = Pick<Manifest, "apiVersion" | "kind" | "metadata">;

export const manifestsOf = (work: Work): readonly Manifest[] => work.spec.workload?.manifests ?? [];

export const clusterNameOf = (work: Work): string => clusterOfExecutionSpace(work.metadata.namespace ?? "") ?? "";

export const kindIn = ({ catalog }: ClusterView, { apiVersion, kind }: Omit<Identity, "metadata">): Kind | undefined =>
  catalog.ofKind(kind).find((served) => served.apiVersion === apiVersion);

/** The member, if it is both thought to be ready and can be reached. */
export function usableMember(cluster: Cluster | undefined, context: Context): ClusterView | undefined {
  const member = cluster && isClusterReady(cluster) ? memberOf(cluster, context) : undefined;
  return member && context.fleet.canReach(member.api.cluster) ? member : undefined;
}

/** Whether a member's Works go without it. One that is leaving is still waited for until it stops counting as ready. */
export const isGivenUp = (cluster: Cluster | undefined, context: Context): boolean =>
  !cluster || (isDeleting(cluster) && !(isClusterReady(cluster) && memberOf(cluster, context)));

const target = (space: string | undefined, object: Identity): string =>
  `${space} ${groupKindOf(object)} ${keyAt(object.metadata)}`;

const byTarget: Index<Work> = (work) => manifestsOf(work).map((each) => target(work.metadata.namespace, each));

/** The Works of an execution space that name this object of its member. */
export const worksFor = ({ cache }: Context, space: string, object: Identity): Work[] =>
  cache.lookup(Work, byTarget, target(space, object));

/**
 * The keys of the Works that a change in a member concerns. A member is watched while it can be used. What was missed
 * meanwhile is made up for by taking up all its Works again.
 */
export function watchMembers(
  context: Context,
  concerned: (change: Change, space: string) => readonly Work[],
): Observable<Key> {
  const { cache, fleet } = context;
  const linkOf = (name: string) => {
    const cluster = cache.get(Cluster, name);
    return { member: usableMember(cluster, context), isLost: isGivenUp(cluster, context) };
  };
  const clustersAt = (name: string) => cache.lookup(Cluster, byWorldName, name);

  return merge(context.changes(Cluster).pipe(map(({ object }) => object)), fleet.changes.pipe(fanOut(clustersAt))).pipe(
    groupBy(keyOfObject),
    mergeMap((ofCluster) =>
      ofCluster.pipe(
        map(() => linkOf(ofCluster.key)),
        distinctUntilChanged((a, b) => a.member?.cache === b.member?.cache && a.isLost === b.isLost),
        switchMap(({ member, isLost }) => {
          if (!member && !isLost) return EMPTY;
          const space = executionSpace(ofCluster.key);
          const changed = member?.changes().pipe(fanOut((change) => concerned(change, space)));
          return merge(cache.lookup(Work, byNamespace, space), changed ?? EMPTY);
        }),
      ),
    ),
    map(keyOfObject),
  );
}
