import type { StatefulSet } from "@orrery/builtins";
import { countOf, isAvailable, isServing, type Roster } from "./plan.ts";

export function statusOf(roster: Roster): StatefulSet["status"] {
  const { set, updateRevision } = roster;
  const pods = [...roster.pods.values()];
  const readyReplicas = pods.filter(isServing).length;
  const updatedReplicas = countOf(roster, updateRevision);
  // With OnDelete, Kubernetes never takes a rollout for finished.
  const isRolledOut =
    set.spec.updateStrategy.type === "RollingUpdate" &&
    [pods.length, readyReplicas, updatedReplicas].every((count) => count === set.spec.replicas);
  const currentRevision = isRolledOut ? updateRevision : roster.currentRevision;
  return {
    ...set.status,
    observedGeneration: set.metadata.generation,
    replicas: pods.length,
    readyReplicas,
    availableReplicas: pods.filter((pod) => isAvailable(pod, roster)).length,
    currentReplicas: countOf(roster, currentRevision),
    updatedReplicas,
    currentRevision,
    updateRevision,
    collisionCount: set.status.collisionCount ?? 0,
  };
}
