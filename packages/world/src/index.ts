export { ControllerCrash, NeverSettles } from "./halts.ts";
export { type ClusterOptions, LIMITS, type WorldOptions } from "./options.ts";
export { type Warning, Warnings } from "./warnings.ts";
export { type Cluster, createWorld, SETUP_WRITER, World } from "./world.ts";
export type { PodRule } from "@orrery/lifecycle";
