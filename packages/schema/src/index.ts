export { conversionFault } from "./conversion-fault.ts";
export { UNDESCRIBED } from "./custom.ts";
export { decode, DecodeError, normalize } from "./decode.ts";
export { blankOf, compareFields, type FieldChanges, fieldsOf } from "./fields/compare.ts";
export {
  difference,
  type FieldSet,
  fieldsAt,
  intersection,
  membersOf,
  outside,
  parseFieldSet,
  union,
  withEnclosingFields,
} from "./fields/field-set.ts";
export { mergeFields, withoutFields } from "./fields/merge.ts";
export { shapeFaults } from "./fields/shape-faults.ts";
export { describeStep } from "./fields/step.ts";
export { applyPatch, type Patch, PatchError } from "./patch.ts";
export { threeWayPatch } from "./three-way-patch.ts";
export type { UnknownField } from "./unknown-fields.ts";
export { jsonTypeOf } from "./scalars.ts";
