// Which clusters there are at one moment, and how they are related. The log has no record of that but their objects.
import { Namespace } from "@orrery/builtins";
import { valueAt } from "@orrery/model";
import { Cluster } from "@orrery/propagation";
import type { ChangeLog, Mark } from "@orrery/store";
import type { ClusterView } from "@orrery/ui-protocol";
import { SETUP_WRITER } from "@orrery/world";
import type { Bodies } from "./bodies.ts";
import { type LogIndex, stateAt } from "./log-index.ts";
import type { Moment } from "./moment.ts";

export type Role = Omit<ClusterView, "nodes" | "roots">;

const HUB_NAMESPACE = "karmada-cluster";

/** A cluster that stops has all its objects deleted. */
function exists(index: LogIndex, cluster: string, version: number): boolean {
  for (const resource of index.resourcesOf(cluster)) {
    for (const life of index.livesOf(cluster, resource)) if (stateAt(life, version)) return true;
  }
  return false;
}

function isHub(index: LogIndex, cluster: string): boolean {
  if (index.resourcesOf(cluster).includes(Cluster.resource)) return true;
  const namespaces = [...index.livesOf(cluster, Namespace.resource)];
  return namespaces.some(({ key, creator }) => key === HUB_NAMESPACE && creator === SETUP_WRITER);
}

/** Compaction may have dropped the mark of a partition that is still in force. */
function wasSavedCutOff(member: string, log: ChangeLog): boolean {
  if (log.compactedVersion === 0) return false;
  const partitions = (log.stateNamed("partitions") ?? []) as readonly { member: string }[];
  return partitions.some((partition) => partition.member === member);
}

function isCutOff(member: string, partitions: readonly Mark[], moment: Moment, log: ChangeLog): boolean {
  const marks = partitions.filter(({ data }) => valueAt(data, ["partition"]) === member);
  const last = marks.findLast((mark) => moment.isPast(mark));
  if (last) return last.type === "fault";
  return marks[0] ? marks[0].type === "heal" : wasSavedCutOff(member, log);
}

export function clustersAt(bodies: Bodies, moment: Moment): Role[] {
  const { index } = bodies;
  const names = index.clusters.filter((name) => exists(index, name, moment.version));
  const hubs = new Map(
    names.flatMap((hub) =>
      index.existing(hub, Cluster.resource, moment.version).map((entry) => [bodies.digest(entry).member, hub]),
    ),
  );
  const partitions = moment.marks.filter(({ data }) => valueAt(data, ["partition"]) !== undefined);
  return names.map((name) => ({
    name,
    isHub: isHub(index, name),
    memberOf: hubs.get(name),
    isCutOff: hubs.has(name) && isCutOff(name, partitions, moment, index.log),
  }));
}
