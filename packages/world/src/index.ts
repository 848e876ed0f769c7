export { ControllerCrash, NeverSettles } from "./halts.ts";
export { type ClusterOptions, LIMITS, type WorldOptions } from "./options.ts";
export { type Warning, Warnings } from "./warnings.ts";
export { type Cluster, createWorld, World } from "./world.ts";
export { SETUP_WRITER } from "./fleet.ts";
export type { PodRule } from "@orrery/lifecycle";
export { describeFault, type Fault, type Injected } from "./faults/fault.ts";
export { injectFault } from "./faults/inject.ts";
export { API_ERROR_REASONS, API_VERBS } from "@orrery/runtime";
