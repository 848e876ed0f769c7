export { type Cause, Kernel, type Timer } from "./kernel.ts";
export { Chance, type Stream } from "./chance.ts";
