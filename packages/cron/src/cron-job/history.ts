import type { CronJob, Job } from "@orrery/builtins";
import { isTrue } from "@orrery/model";

export const outcomeOf = ({ status }: Job): string | undefined =>
  ["Complete", "Failed"].find((type) => isTrue(status, type));

/** A Job that never started counts as the newest. Timestamps sort as text. */
const rank = ({ status, metadata }: Job): string => `${status.startTime ?? "never"} ${metadata.name}`;

/** The oldest finished Jobs, for which the history limits leave no room. */
export function beyondHistory({ spec }: CronJob, jobs: readonly Job[]): Job[] {
  function surplus(outcome: string, limit = Infinity): Job[] {
    const ended = jobs.filter((job) => isTrue(job.status, outcome));
    if (ended.length <= limit) return [];
    return ended.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1)).slice(0, ended.length - limit);
  }
  return [...surplus("Complete", spec.successfulJobsHistoryLimit), ...surplus("Failed", spec.failedJobsHistoryLimit)];
}
