import { isRecord, own } from "@orrery/model";
import type { Binding, EvictionTask, Manifest, TargetCluster } from "../api/work.ts";
import { groupKindOf } from "./strip.ts";

const REPLICA_FIELDS: Readonly<Record<string, string>> = {
  "Deployment.apps": "replicas",
  "ReplicaSet.apps": "replicas",
  "StatefulSet.apps": "replicas",
  "Job.batch": "parallelism",
};

/** The clusters that get a Work: those that were scheduled, and those where another binding needs this one. */
export function targetsOf({ spec: { clusters = [], requiredBy = [] } }: Binding): TargetCluster[] {
  const targets = new Map<string, TargetCluster>();
  for (const target of [...clusters, ...requiredBy.flatMap((parent) => parent.clusters ?? [])]) {
    if (!targets.has(target.name)) targets.set(target.name, target);
  }
  return [...targets.values()];
}

const isAbrupt = ({ purgeMode }: EvictionTask): boolean => purgeMode === "Directly" || purgeMode === "Immediately";

/** The clusters that are being left: gracefully, which keeps their Works as they are, or before anything else happens. */
export function evictionsOf({ spec: { gracefulEvictionTasks: tasks = [] } }: Binding) {
  return {
    graceful: tasks.filter((task) => !isAbrupt(task)).map((task) => task.fromCluster),
    abrupt: tasks.filter(isAbrupt).map((task) => task.fromCluster),
  };
}

export const isSuspended = ({ spec: { suspension } }: Binding, cluster: string): boolean =>
  suspension?.dispatching === true || (suspension?.dispatchingOnClusters?.clusterNames?.includes(cluster) ?? false);

/** Gives the template the size that the scheduler chose for a cluster. */
export function resizer(template: Manifest, binding: Binding): (target: TargetCluster) => Manifest {
  const { spec } = template;
  const field = own(REPLICA_FIELDS, groupKindOf(template));
  if (!field || !binding.spec.replicas || !isRecord(spec)) return () => template;
  return ({ replicas = 0 }) =>
    spec[field] === replicas ? template : { ...template, spec: { ...spec, [field]: replicas } };
}
