export { createMachine, type MachineOrder, type Part } from "./create.ts";
export { partFrom, referent } from "./parts.ts";
export { firstToGo } from "./victims.ts";
