export type { Admission, AdmissionRequest } from "./admission.ts";
export { ApiServer } from "./api-server.ts";
export { Catalog } from "./catalog.ts";
export type { ClusterContext } from "./cluster-context.ts";
export type { Cell, Column } from "./column.ts";
export type {
  Action,
  ActionContext,
  AnswerContext,
  BodyDefinition,
  Customs,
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
  deleteOptionFaults,
  type DeleteOptions,
  type Deletion,
  FOREGROUND_FINALIZER,
  ORPHAN_FINALIZER,
} from "./delete.ts";
export type { Follower } from "./follower.ts";
export {
  MAX_MANAGER_BYTES,
  validateAnnotations,
  validateLabels,
  validateLabelSelector,
  validateManager,
  validateMetadata,
} from "./metadata-rules.ts";
export { checkPatchType, FieldsError, type WriteRequest } from "./request.ts";
export type { Lens, Selection } from "./selection.ts";
export { statusPart } from "./status-part.ts";
export { type Gap, warnOfGaps } from "./gaps.ts";
