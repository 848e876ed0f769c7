// How the hub hears of what happens in its members, and which Works that concerns.
import { byNamespace, type Index, type Key, keyAt, keyOfObject } from "@orrery/model";
import { type Change, type Context, fanOut } from "@orrery/runtime";
import { distinctUntilChanged, EMPTY, groupBy, map, merge, mergeMap, type Observable, switchMap } from "rxjs";
import { Cluster } from "../api/cluster.ts";
import { manifestsOf, type Named, Work } from "../api/work.ts";
import { byWorldName, isGivenUp, usableMember } from "../members/connection.ts";
import { groupKindOf } from "../references.ts";
import { executionSpace } from "../sites.ts";

const target = (space: string | undefined, object: Named): string =>
  `${space} ${groupKindOf(object)} ${keyAt(object.metadata)}`;

const byTarget: Index<Work> = (work) => manifestsOf(work).map((each) => target(work.metadata.namespace, each));

/** The Works of an execution space that name this object of its member. */
export const worksFor = ({ cache }: Context, space: string, object: Named): Work[] =>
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
