import type { Api } from "@orrery/builtins";
import { defineKind, type KubeObject, type TemplateMeta } from "@orrery/model";
import { type BroadcastJobSpec, kruiseKinds } from "@orrery/workloads";
import machinery from "./machinery.lazy.ts";

/** Exactly one of the two is set. */
export interface Templates {
  readonly jobTemplate?: Api.JobTemplateSpec;
  readonly broadcastJobTemplate?: { readonly metadata: TemplateMeta; readonly spec: BroadcastJobSpec };
}

export interface AdvancedCronJob extends KubeObject {
  readonly spec: {
    readonly schedule: string;
    readonly timeZone?: string;
    readonly startingDeadlineSeconds?: number;
    readonly concurrencyPolicy: "Allow" | "Forbid" | "Replace";
    readonly paused: boolean;
    readonly successfulJobsHistoryLimit: number;
    readonly failedJobsHistoryLimit: number;
    readonly template: Templates;
  };
  readonly status?: {
    /** The kind of its children. */
    readonly type?: string;
    readonly active?: readonly Api.ObjectReference[];
    readonly lastScheduleTime?: string;
  };
}

export const AdvancedCronJob = defineKind<AdvancedCronJob>({
  group: "apps.kruise.io",
  version: "v1alpha1",
  kind: "AdvancedCronJob",
  plural: "advancedcronjobs",
  namespaced: true,
});

export const advancedCronJobKinds = kruiseKinds(AdvancedCronJob, {
  shortName: "acj",
  columns: [
    { name: "Schedule", type: "string", jsonPath: ".spec.schedule" },
    { name: "Type", type: "string", jsonPath: ".status.type" },
    { name: "LastScheduleTime", type: "date", jsonPath: ".status.lastScheduleTime" },
  ],
  schema: () => machinery().schema,
});
