import { isRecord, own, valueAt } from "@orrery/model";
import type { Binding, EvictionTask, Manifest, TargetCluster } from "../api/work.ts";
import { groupKindOf } from "../references.ts";
import { webster } from "../scheduler/webster.ts";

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

/** Every cluster that should have a Work of the binding. */
export const expectedClusters = (binding: Binding): Set<string> =>
  new Set([...targetsOf(binding).map(({ name }) => name), ...evictionsOf(binding).graceful]);

export const isSuspended = ({ spec: { suspension } }: Binding, cluster: string): boolean =>
  suspension?.dispatching === true || (suspension?.dispatchingOnClusters?.clusterNames?.includes(cluster) ?? false);

/** A divided Job's completions go where its parallelism went, so that all its parts take about as long. */
function completionsOf(template: Manifest, binding: Binding): ReadonlyMap<string, number> | undefined {
  const completions = valueAt(template, ["spec", "completions"]);
  const isDivided = binding.spec.placement?.replicaScheduling?.replicaSchedulingType === "Divided";
  if (groupKindOf(template) !== "Job.batch" || !isDivided || typeof completions !== "number") return undefined;
  const weights = new Map(targetsOf(binding).map(({ name, replicas = 0 }) => [name, replicas]));
  return webster(completions, weights, binding.spec.resource.uid);
}

/** Gives the template the size that the scheduler chose for a cluster. */
export function resizer(template: Manifest, binding: Binding): (target: TargetCluster) => Manifest {
  const { spec } = template;
  const field = own(REPLICA_FIELDS, groupKindOf(template));
  if (!field || !binding.spec.replicas || !isRecord(spec)) return () => template;
  const completions = completionsOf(template, binding);
  return ({ name, replicas = 0 }) => {
    if (!completions && spec[field] === replicas) return template;
    const share = completions && { completions: completions.get(name) ?? 0 };
    return { ...template, spec: { ...spec, [field]: replicas, ...share } };
  };
}
