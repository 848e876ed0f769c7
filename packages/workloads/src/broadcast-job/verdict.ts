import { keyOfObject, SECOND } from "@orrery/model";
import type { Census } from "../per-node/census.ts";
import type { Tag } from "./assess.ts";
import type { BroadcastJob } from "./kind.ts";

/** How a job ends: its condition, and the Event that tells of it. */
export interface Verdict {
  readonly type: "Complete" | "Failed";
  readonly message: string;
  readonly event: { readonly reason: string; readonly message: string };
}

export const deadlineOf = ({ spec }: BroadcastJob, startTime: string): number =>
  Date.parse(startTime) + (spec.completionPolicy.activeDeadlineSeconds ?? Infinity) * SECOND;

export function verdictOn(job: BroadcastJob, census: Census<Tag>, isPastDeadline: boolean): Verdict | undefined {
  const { failurePolicy, completionPolicy } = job.spec;
  const score = `${census.count("succeeded")} pods succeeded, ${census.count("failed")} pods failed`;
  const failure = (reason: string, message: string): Verdict => ({
    type: "Failed",
    message,
    event: { reason, message: `${message}: ${score}` },
  });

  if (failurePolicy.type === "FailFast" && census.count("failed") > 0)
    return failure("failed pod is found", "failure policy is FailurePolicyTypeFailFast and failed pod is found");
  if (isPastDeadline)
    return failure("DeadlineExceeded", `Job ${keyOfObject(job)} was active longer than specified deadline`);
  // As upstream, a job that fits no node waits for one.
  const isDone = census.count("desired") > 0 && census.count("done") === census.count("desired");
  if (!isDone || completionPolicy.type === "Never") return undefined;
  const event = { reason: "JobComplete", message: `Job ${keyOfObject(job)} is completed, ${score}` };
  return { type: "Complete", message: `Job completed, ${score}`, event };
}
