import { Job } from "@orrery/builtins";
import { dnsSubdomain, MAX_LABEL_LENGTH } from "@orrery/model";
import type { NameLimit, NameSite } from "@orrery/naming";

/** A Job's name may have dots, but it must fit in a label of its pods. */
const JOB_NAME: NameLimit = { maxLength: MAX_LABEL_LENGTH, syntax: dnsSubdomain };

/** The name is the lock that keeps a run from starting twice. */
export const jobOfCronJob: NameSite<{ readonly cronJob: string; readonly minute: number }> = {
  id: "cronjob.job",
  description: "the Job for one firing of a CronJob",
  inputs: { cronJob: "the CronJob's name", minute: "the scheduled time, in minutes since 1970" },
  example: { cronJob: "backup", minute: 29_453_760 },
  kind: Job,
  limit: JOB_NAME,
  schemes: [{ id: "upstream", name: ({ cronJob, minute }) => ({ name: `${cronJob}-${minute}` }) }],
};

export const runOfAdvancedCronJob: NameSite<{ readonly cronJob: string; readonly second: number }> = {
  id: "advancedcronjob.job",
  description: "the Job or BroadcastJob for one firing of an AdvancedCronJob",
  inputs: { cronJob: "the AdvancedCronJob's name", second: "the scheduled time, in seconds since 1970" },
  example: { cronJob: "backup", second: 1_767_225_600 },
  kind: Job,
  limit: JOB_NAME,
  schemes: [{ id: "upstream", name: ({ cronJob, second }) => ({ name: `${cronJob}-${second}` }) }],
};
