export type { ClockReading } from "./live/clock-routes.ts";
export { type Access, listen } from "./live/listen.ts";
export { listenError } from "./live/listen-error.ts";
export { LiveWorld } from "./live/live-world.ts";
export { createServer } from "./server.ts";
export { nodeStatus } from "./tables/cluster.ts";
export { podReadiness, podStatus } from "./tables/pod-summary.ts";
export { jobCompletions, jobStatus } from "./tables/workloads.ts";
