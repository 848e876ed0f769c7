import { meets, type Requirement, selects } from "@orrery/model";
import type { Cluster } from "./api/cluster.ts";
import type { ClusterAffinity } from "./api/policy.ts";

function hasField({ provider, region, zones = [] }: Cluster["spec"], wanted: Requirement): boolean {
  const { key, operator, values = [] } = wanted;
  if (key === "zone") return zones.some((zone) => values.includes(zone)) === (operator === "In");
  return meets(wanted, { ...(provider && { provider }), ...(region && { region }) });
}

/** Every part that is given must match, so an empty or absent affinity matches every cluster. */
export function affinityMatches(affinity: ClusterAffinity | undefined, { metadata, spec }: Cluster): boolean {
  const { exclude, clusterNames, labelSelector, fieldSelector } = affinity ?? {};
  return (
    !exclude?.includes(metadata.name) &&
    (!clusterNames?.length || clusterNames.includes(metadata.name)) &&
    (!labelSelector || selects(labelSelector, metadata.labels)) &&
    (fieldSelector?.matchExpressions?.every((wanted) => hasField(spec, wanted)) ?? true)
  );
}
