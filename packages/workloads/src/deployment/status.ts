import type { Deployment, DeploymentCondition, DeploymentStatus } from "@orrery/builtins";
import { conditionOf, conditionStatus, SECOND, timestamp, withoutCondition } from "@orrery/model";
import { allSets, available, total, wanted } from "../rolling-update.ts";
import { corridor, type Rollout } from "./rollout.ts";

const NO_DEADLINE = 2 ** 31 - 1;
const COMPLETE = "NewReplicaSetAvailable";
const TIMED_OUT = "ProgressDeadlineExceeded";

type Said = Pick<DeploymentCondition, "type" | "status" | "reason" | "message">;

/** Unlike other kinds, a Deployment moves a condition to the end of the list whenever it writes it. */
function rewritten(status: DeploymentStatus, said: Said, now: number): DeploymentStatus {
  const old = conditionOf(status, said.type);
  const lastTransitionTime = old?.status === said.status ? old.lastTransitionTime : timestamp(now);
  const condition = { ...said, lastUpdateTime: timestamp(now), lastTransitionTime };
  return { ...status, conditions: [...withoutCondition(status.conditions, said.type), condition] };
}

/** A condition that says the same already is left as it is, times and all. */
function saying(status: DeploymentStatus, said: Said, now: number): DeploymentStatus {
  const old = conditionOf(status, said.type);
  return old?.status === said.status && old.reason === said.reason ? status : rewritten(status, said, now);
}

export function withProgress(
  deployment: Deployment,
  [status, reason, message]: readonly [status: string, reason: string, message: string],
  now: number,
): Deployment {
  if (deployment.spec.progressDeadlineSeconds === NO_DEADLINE) return deployment;
  return {
    ...deployment,
    status: saying(deployment.status, { type: "Progressing", status, reason, message }, now),
  };
}

/** Pausing stops the progress deadline, and resuming starts it anew. */
export function withPauseNoted(deployment: Deployment, now: number): Deployment {
  const { reason } = conditionOf(deployment.status, "Progressing") ?? {};
  if (reason === TIMED_OUT) return deployment;
  if (deployment.spec.paused)
    return withProgress(deployment, ["Unknown", "DeploymentPaused", "Deployment is paused"], now);
  if (reason !== "DeploymentPaused") return deployment;
  return withProgress(deployment, ["Unknown", "DeploymentResumed", "Deployment is resumed"], now);
}

/** The sums over the ReplicaSets, and whether enough pods are available. */
export function countedStatus(rollout: Rollout, now: number): DeploymentStatus {
  const { deployment, current } = rollout;
  const sets = allSets(rollout);
  const availableReplicas = total(sets, available);
  const isAvailable = availableReplicas >= corridor(deployment).minAvailable;
  const status = {
    ...deployment.status,
    observedGeneration: deployment.metadata.generation,
    replicas: total(sets, (set) => set.status.replicas),
    updatedReplicas: current?.status.replicas ?? 0,
    readyReplicas: total(sets, (set) => set.status.readyReplicas),
    availableReplicas,
    unavailableReplicas: Math.max(total(sets, wanted) - availableReplicas, 0),
  };
  const [reason, message] = isAvailable
    ? ["MinimumReplicasAvailable", "Deployment has minimum availability."]
    : ["MinimumReplicasUnavailable", "Deployment does not have minimum availability."];
  return saying(status, { type: "Available", status: conditionStatus(isAvailable), reason, message }, now);
}

export const isComplete = ({ spec }: Deployment, status: DeploymentStatus): boolean =>
  [status.replicas, status.updatedReplicas, status.availableReplicas].every((count = 0) => count === spec.replicas);

function hasAdvanced(before: DeploymentStatus, after: DeploymentStatus): boolean {
  const outdated = ({ replicas = 0, updatedReplicas = 0 }: DeploymentStatus) => replicas - updatedReplicas;
  const counts = ["updatedReplicas", "readyReplicas", "availableReplicas"] as const;
  return outdated(after) < outdated(before) || counts.some((count) => (after[count] ?? 0) > (before[count] ?? 0));
}

/** The instant after which a rollout without progress has failed, or Infinity if none is under way. */
export function progressDeadline({ spec }: Deployment, status: DeploymentStatus): number {
  const { reason, lastUpdateTime } = conditionOf(status, "Progressing") ?? {};
  if (!lastUpdateTime || reason === COMPLETE || reason === TIMED_OUT) return Infinity;
  return Date.parse(lastUpdateTime) + spec.progressDeadlineSeconds * SECOND;
}

function judgeProgress({ deployment, current }: Rollout, status: DeploymentStatus, now: number): DeploymentStatus {
  if (deployment.spec.progressDeadlineSeconds === NO_DEADLINE) {
    return { ...status, conditions: withoutCondition(status.conditions, "Progressing") };
  }
  // A finished rollout stays finished, even if pods fail later.
  if (conditionOf(status, "Progressing")?.reason === COMPLETE && status.replicas === status.updatedReplicas)
    return status;

  const subject = current ? `ReplicaSet "${current.metadata.name}"` : `Deployment "${deployment.metadata.name}"`;
  const progress = (holds: boolean, reason: string, predicate: string) => ({
    type: "Progressing",
    status: conditionStatus(holds),
    reason,
    message: `${subject} ${predicate}.`,
  });
  if (isComplete(deployment, status))
    return saying(status, progress(true, COMPLETE, "has successfully progressed"), now);
  if (hasAdvanced(deployment.status, status))
    return rewritten(status, progress(true, "ReplicaSetUpdated", "is progressing"), now);
  if (now > progressDeadline(deployment, status))
    return saying(status, progress(false, TIMED_OUT, "has timed out progressing"), now);
  return status;
}

/** `countedStatus`, with how the rollout is getting on and any failure of a ReplicaSet to make pods. */
export function rolloutStatus(rollout: Rollout, now: number): DeploymentStatus {
  const status = judgeProgress(rollout, countedStatus(rollout, now), now);
  const failure = (rollout.current ? [rollout.current, ...rollout.old] : rollout.old)
    .map((set) => conditionOf(set.status, "ReplicaFailure"))
    .find(Boolean);
  return failure
    ? saying(status, failure, now)
    : { ...status, conditions: withoutCondition(status.conditions, "ReplicaFailure") };
}
