import type { CronJob, Job } from "@orrery/builtins";
import { beyondLimit } from "../runs.ts";

/** The oldest finished Jobs, for which the history limits leave no room. */
export const beyondHistory = ({ spec }: CronJob, jobs: readonly Job[]): Job[] => [
  ...beyondLimit(jobs, "Complete", spec.successfulJobsHistoryLimit ?? Infinity, "newest"),
  ...beyondLimit(jobs, "Failed", spec.failedJobsHistoryLimit ?? Infinity, "newest"),
];
