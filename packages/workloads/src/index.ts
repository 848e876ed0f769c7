import type { Extension } from "@orrery/runtime";
import { deployments } from "./deployment/controller.ts";
import { jobs } from "./job/controller.ts";
import { expiredJobs } from "./job/time-to-live.ts";
import { expectationsSetting, replicaSets, replicationControllers } from "./replicas/controller.ts";
import { jobPod, replicaSetOfDeployment, replicaSetPod, replicationControllerPod } from "./sites.ts";

/** The controllers that keep pods running. */
export const workloads: Extension = {
  name: "workloads",
  controllers: [replicaSets, replicationControllers, deployments, jobs, expiredJobs],
  sites: [replicaSetPod, replicationControllerPod, replicaSetOfDeployment, jobPod],
  settings: [expectationsSetting],
};
