import { type CronJob, type Job } from "@orrery/builtins";
import { isTrue } from "@orrery/model";
import { picked, statusOf, type StatusRule, sums, times } from "./rule.ts";

export const jobs: StatusRule<Job> = {
  reflect: (job) =>
    picked(statusOf(job), ["active", "succeeded", "failed", "conditions", "startTime", "completionTime"]),
  summarize({ status: old }, reports, now) {
    if (isTrue(old, "Complete") || isTrue(old, "Failed")) return undefined;
    const { active, succeeded, failed } = sums(reports, ["active", "succeeded", "failed"]);
    const status = {
      active,
      // The API server lets neither count fall, as it would when a member leaves.
      succeeded: Math.max(succeeded, old.succeeded ?? 0),
      failed: Math.max(failed, old.failed ?? 0),
      startTime: old.startTime ?? times(reports, "startTime")[0],
    };
    const condition = (type: string, reason: string, message: string) => ({
      type,
      status: "True",
      lastProbeTime: now,
      lastTransitionTime: now,
      reason,
      message,
    });
    const reaching = (type: string) => reports.filter((report) => isTrue(report.status ?? {}, type));

    const failures = reaching("Failed").map(({ clusterName }) => clusterName);
    // Nor may a Job be finished while it has active pods.
    if (failures.length > 0 && active === 0) {
      const message = `Job executed failed in member clusters ${failures.join(",")}`;
      return {
        ...status,
        conditions: ["FailureTarget", "Failed"].map((type) => condition(type, "JobFailed", message)),
      };
    }
    if (reports.length === 0 || reaching("Complete").length < reports.length) return status;
    const conditions = [
      condition("Complete", "Completed", "Job completed"),
      condition("SuccessCriteriaMet", "CompletionsReached", "All member clusters have met success criteria"),
    ];
    return { ...status, conditions, completionTime: times(reports, "completionTime").at(-1) };
  },
};

export const cronJobs: StatusRule<CronJob> = {
  summarize: (_, reports) => ({
    active: reports.flatMap(({ status }) => status?.active ?? []),
    lastScheduleTime: times(reports, "lastScheduleTime").at(-1),
    lastSuccessfulTime: times(reports, "lastSuccessfulTime").at(-1),
  }),
};
