export { createMachine, type MachineOrder, type Part } from "./create.ts";
export { partFrom, referent } from "./parts.ts";
export { firstToGo } from "./victims.ts";
export { syncInPlace } from "./in-place.ts";
export { dismiss, factoryOf } from "./owner.ts";
export { countMachines, replicaFindings, report } from "./status.ts";
