export type { Admission, AdmissionRequest } from "./admission.ts";
export { ApiServer } from "./api-server.ts";
export { checkPatchType, FieldsError } from "./body.ts";
export { Catalog } from "./catalog.ts";
export type { ClusterContext } from "./cluster-context.ts";
export type { Cell, Column } from "./column.ts";
export type {
  Action,
  ActionContext,
  BodyDefinition,
  KindDefinition,
  KindRules,
  Part,
  Subresource,
  ValidationContext,
  View,
} from "./definition.ts";
export { storedKindOf } from "./definition.ts";
export {
  checkPreconditions,
  warnOfOrphans,
  deleteOptionFaults,
  type DeleteOptions,
  FOREGROUND_FINALIZER,
  ORPHAN_FINALIZER,
} from "./delete.ts";
export type { Follower } from "./follower.ts";
export { type Gap, warnOfGaps } from "./gaps.ts";
export {
  MAX_MANAGER_BYTES,
  validateAnnotations,
  validateLabels,
  validateLabelSelector,
  validateManager,
  validateMetadata,
} from "./metadata-rules.ts";
export type { Lens, Selection } from "./selection.ts";
export { statusPart } from "./status-part.ts";
export type { WriteRequest } from "./write-request.ts";
