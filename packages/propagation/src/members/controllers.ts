export { run as membership } from "./membership.ts";
export { run as clusterStatus } from "./status.ts";
