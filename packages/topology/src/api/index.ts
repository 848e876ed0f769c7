export * from "./cluster.ts";
export * from "./cluster-class.ts";
export * from "./common.ts";
export * from "./contract.ts";
export * from "./machine.ts";
export * from "./marks.ts";
export * from "./settings.ts";
