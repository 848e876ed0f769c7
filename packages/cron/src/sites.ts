import { Job } from "@orrery/builtins";
import { dnsSubdomain, MAX_LABEL_LENGTH } from "@orrery/model";
import type { NameLimit, NameSite } from "@orrery/naming";

/** A Job's name may have dots, but it must fit in a label of its pods. */
export const JOB_NAME: NameLimit = { maxLength: MAX_LABEL_LENGTH, syntax: dnsSubdomain };

/** `minute` is the scheduled time, in minutes since 1970. The name is the lock that keeps a run from starting twice. */
export const jobOfCronJob: NameSite<{ readonly cronJob: string; readonly minute: number }> = {
  id: "cronjob.job",
  kind: Job,
  limit: JOB_NAME,
  schemes: [{ id: "upstream", name: ({ cronJob, minute }) => ({ name: `${cronJob}-${minute}` }) }],
};

/** It names BroadcastJobs too. `second` is the scheduled time, in seconds since 1970. */
export const runOfAdvancedCronJob: NameSite<{ readonly cronJob: string; readonly second: number }> = {
  id: "advancedcronjob.job",
  kind: Job,
  limit: JOB_NAME,
  schemes: [{ id: "upstream", name: ({ cronJob, second }) => ({ name: `${cronJob}-${second}` }) }],
};
