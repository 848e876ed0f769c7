export { run as gracefulEviction } from "./graceful-eviction.ts";
export { run as taintManager } from "./taint-manager.ts";
