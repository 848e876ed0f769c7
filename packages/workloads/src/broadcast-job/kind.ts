import type { JobCondition, PodTemplateSpec } from "@orrery/builtins";
import { defineKind, type KubeObject } from "@orrery/model";
import { kruiseKinds } from "../kruise/kinds.ts";
import machinery from "./machinery.lazy.ts";

export interface BroadcastJobSpec {
  readonly template: PodTemplateSpec;
  /** A count, or a percentage of the nodes that fit. */
  readonly parallelism: number | string;
  readonly paused?: boolean;
  readonly completionPolicy: {
    /** `Always`, or `Never` to stay open for new nodes. */
    readonly type: string;
    readonly activeDeadlineSeconds?: number;
    readonly ttlSecondsAfterFinished?: number;
  };
  readonly failurePolicy: {
    /** `FailFast`, `Pause` or `Continue`. */
    readonly type: string;
    readonly restartLimit?: number;
  };
}

export interface BroadcastJobStatus {
  readonly phase?: string;
  readonly desired?: number;
  readonly active?: number;
  readonly succeeded?: number;
  readonly failed?: number;
  readonly startTime?: string;
  readonly completionTime?: string;
  readonly conditions?: readonly JobCondition[];
}

export interface BroadcastJob extends KubeObject {
  readonly spec: BroadcastJobSpec;
  readonly status?: BroadcastJobStatus;
}

export const BroadcastJob = defineKind<BroadcastJob>({
  group: "apps.kruise.io",
  version: "v1alpha1",
  kind: "BroadcastJob",
  plural: "broadcastjobs",
  namespaced: true,
});

export const NAME_LABEL = "broadcastjob-name";
export const UID_LABEL = "broadcastjob-controller-uid";

const count = (name: string) => ({ name, type: "integer", jsonPath: `.status.${name.toLowerCase()}` });

export const broadcastJobKinds = kruiseKinds(BroadcastJob, {
  shortName: "bcj",
  columns: ["Desired", "Active", "Succeeded", "Failed"].map(count),
  schema: () => machinery().schema,
});
