export { type Actor, type Cause, Kernel, type Strategy, type Task, type Timer } from "./kernel.ts";
export { Chance, type Stream } from "./chance.ts";
