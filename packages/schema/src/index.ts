export { applyPatch, type Patch, PatchError } from "./patch.ts";
export { conversionFault } from "./conversion-fault.ts";
export { decode, DecodeError, normalize, type UnknownField } from "./decode.ts";
export { threeWayPatch } from "./three-way-patch.ts";
