export { builtinAdmission } from "./admission.ts";
export { builtinKinds } from "./definitions.ts";
export type * as Api from "./generated/types.ts";
export type {
  Container,
  ContainerStatus,
  DaemonSetStatus,
  DeploymentCondition,
  DeploymentStatus,
  JobCondition,
  JobStatus,
  NamespaceCondition,
  PodCondition,
  PodFailurePolicyRule,
  PodSpec,
  PodStatus,
  PodTemplateSpec,
  ReplicaSetStatus,
  Taint,
  Toleration,
} from "./generated/types.ts";
export { budgetsOf, isCoveredBy, withAllowance } from "./disruption-budget.ts";
export { initialObjects } from "./initial-objects.ts";
export { TEMPLATE_GENERATION } from "./kinds/daemon-set.ts";
export { NAMESPACE_FINALIZER } from "./kinds/namespace.ts";
export { CLAIM_PROTECTION, VOLUME_PROTECTION } from "./kinds/storage.ts";
export { scaleKind } from "./kinds/scale.ts";
export * from "./kinds.ts";
export { scaled } from "./int-or-percent.ts";
export {
  byNode,
  isActive,
  isFinished,
  isReady,
  NOT_READY_TAINT,
  readySince,
  tolerates,
  UNREACHABLE_TAINT,
} from "./pod-state.ts";
export * from "./placement/demand.ts";
export * from "./placement/node-fit.ts";
export { structSchema } from "./schemas.ts";
export { fnv1a, shortHash, textHash } from "./fnv.ts";
export { templateHash } from "./template-hash.ts";
export { type FieldRow, jsonNameOf, typeTable } from "./type-table.ts";
export { STANDARD_FINALIZERS } from "./validation/basics.ts";
export { validateTemplate } from "./validation/pod-spec.ts";
