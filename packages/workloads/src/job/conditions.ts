import type { Job, JobStatus } from "@orrery/builtins";
import { conditionStatus, isTrue, timestamp, withCondition } from "@orrery/model";

export interface Statement {
  readonly type: string;
  readonly reason: string;
  readonly message: string;
}

export const isJobFinished = ({ status }: Job): boolean => isTrue(status, "Complete") || isTrue(status, "Failed");

/** Sets a condition. One that has the same truth already keeps its words and its times. */
export function saying(status: JobStatus, statement: Statement, now: number, holds = true): JobStatus {
  if (isTrue(status, statement.type) === holds) return status;
  const times = { lastProbeTime: timestamp(now), lastTransitionTime: timestamp(now) };
  const condition = { ...statement, status: conditionStatus(holds), ...times };
  return { ...status, conditions: withCondition(status.conditions, condition) };
}
