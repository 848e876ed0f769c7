// All that is exported here, and every member that its types reveal, is kept for ever. So the types of this package
// show less than those of the packages below it, whose objects they describe.
export {
  ConfigMap,
  CronJob,
  DaemonSet,
  Deployment,
  Event,
  Job,
  Namespace,
  Node,
  PersistentVolumeClaim,
  Pod,
  ReplicaSet,
  Secret,
  Service,
  ServiceAccount,
  StatefulSet,
  isActive,
  isReady,
} from "@orrery/builtins";
export {
  byController,
  controllerOf,
  controllerReference,
  hasFinalizer,
  isDeleting,
  keyAt,
  type Kind,
  type KubeObject,
  type OwnerReference,
} from "@orrery/model";
export { ApiError } from "./api-error.ts";
export { type Draft, toClientNode } from "./client-node.ts";
export type { Change, Context, Reconcile } from "./context.ts";
export type { Admission, Controller, Extension } from "./extension.ts";
export { type DefinedKind, defineKind, existingKind } from "./kinds.ts";
export { defineSite, type NameScheme, type NameSite } from "./names.ts";
export { keyOf, type Outcome, reconcile, reconcileKeys, tolerating, workQueue } from "./operators.ts";
export { adoptersOf, claim, Expectations, ownerKeys, type Ownership } from "./owners.ts";
export { defineSetting, type Setting } from "./settings.ts";
export type { Cluster } from "./cluster.ts";
export { createWorld, type World } from "./world.ts";
export type { Fault, WorldOptions } from "./world-options.ts";
