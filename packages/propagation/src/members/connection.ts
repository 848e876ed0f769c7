import { type Index, isDeleting, isTrue } from "@orrery/model";
import type { ClusterView, Context } from "@orrery/runtime";
import type { Cluster } from "../api/cluster.ts";

const SCHEME = "orrery://";

/** The `spec.apiEndpoint` of a cluster of the world. */
export const endpointOf = (worldName: string): string => SCHEME + encodeURIComponent(worldName);

/** The cluster of the world that a Cluster stands for: the one at its endpoint, or else the one of its own name. */
export function worldNameOf({ metadata, spec: { apiEndpoint } }: Cluster): string {
  if (!apiEndpoint?.startsWith(SCHEME)) return metadata.name;
  try {
    return decodeURIComponent(apiEndpoint.slice(SCHEME.length));
  } catch {
    // A malformed endpoint leads nowhere, which shows as a member that cannot be reached.
    return apiEndpoint;
  }
}

/** Finds the Clusters that a name from `fleet.changes` is about. */
export const byWorldName: Index<Cluster> = (cluster) => [worldNameOf(cluster)];

/** Undefined while the world has no such cluster. One that is cut off still has a view, and requests to it fail. */
export const memberOf = (cluster: Cluster, { fleet }: Context): ClusterView | undefined =>
  fleet.cluster(worldNameOf(cluster));

export const isClusterReady = ({ status = {} }: Cluster): boolean => isTrue(status, "Ready");

/** The member, if it is both thought to be ready and can be reached. */
export function usableMember(cluster: Cluster | undefined, context: Context): ClusterView | undefined {
  const member = cluster && isClusterReady(cluster) ? memberOf(cluster, context) : undefined;
  return member && context.fleet.canReach(member.api.cluster) ? member : undefined;
}

/** Whether a member's Works go without it. One that is leaving is still waited for until it stops counting as ready. */
export const isGivenUp = (cluster: Cluster | undefined, context: Context): boolean =>
  !cluster || (isDeleting(cluster) && !(isClusterReady(cluster) && memberOf(cluster, context)));
