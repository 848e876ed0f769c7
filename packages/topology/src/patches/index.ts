export { applyPatches, InlinePatchError } from "./apply.ts";
export type { Holder } from "./variables.ts";
