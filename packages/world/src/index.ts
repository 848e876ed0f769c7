export { ControllerCrash, NeverSettles } from "./halts.ts";
export { type ClusterOptions, LIMITS, type WorldOptions } from "./options.ts";
export { type Warning, Warnings } from "./warnings.ts";
export { type Cluster, createWorld, World } from "./world.ts";
export { SETUP_WRITER } from "./fleet.ts";
export type { PodRule } from "@orrery/lifecycle";
