import { type Extension, outsideHubs } from "@orrery/runtime";
import { broadcastJobs, broadcastJobWebhooks } from "./broadcast-job/index.ts";
import { broadcastJobKinds } from "./broadcast-job/kind.ts";
import { daemonSets } from "./daemon-set/index.ts";
import { deployments } from "./deployment/controller.ts";
import { jobs } from "./job/controller.ts";
import { expiredJobs } from "./job/time-to-live.ts";
import { expectationsSetting, replicaSets, replicationControllers } from "./replicas/controller.ts";
import {
  broadcastJobPod,
  daemonSetPod,
  daemonSetRevision,
  jobPod,
  replicaSetOfDeployment,
  replicaSetPod,
  replicationControllerPod,
  statefulSetClaim,
  statefulSetPod,
  statefulSetRevision,
} from "./sites.ts";
import { statefulSets } from "./stateful-set/index.ts";

export { BroadcastJob, type BroadcastJobSpec } from "./broadcast-job/kind.ts";
export { broadcastJobSpecSchema } from "./broadcast-job/schema.ts";
export { ChildFactory } from "./child-factory.ts";
export { kruiseKinds } from "./kruise/kinds.ts";
export { defaultedPodTemplate, defaultedStruct, fieldsAt, kruiseNameFaults } from "./kruise/webhook.ts";
export { wholeName } from "./pod-factory.ts";
export {
  allSets,
  available,
  type Corridor,
  corridorOf,
  oldestFirst,
  type Resize,
  type RollingUpdate,
  rollOn,
  surgedSize,
  total,
  wanted,
} from "./rolling-update.ts";

/** The controllers that keep pods running. */
export const workloads: Extension = {
  name: "workloads",
  kinds: broadcastJobKinds,
  admission: [broadcastJobWebhooks],
  controllers: [
    ...outsideHubs(replicaSets, replicationControllers, deployments, statefulSets, jobs),
    expiredJobs,
    ...outsideHubs(daemonSets, broadcastJobs),
  ],
  sites: [
    replicaSetPod,
    replicationControllerPod,
    replicaSetOfDeployment,
    statefulSetPod,
    statefulSetClaim,
    statefulSetRevision,
    jobPod,
    daemonSetPod,
    daemonSetRevision,
    broadcastJobPod,
  ],
  settings: [expectationsSetting],
};
