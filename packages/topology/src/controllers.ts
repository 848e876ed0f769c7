// All that a world needs only once it has an object of Cluster API.
export { atEdge } from "./edge/index.ts";
export { clusterClasses } from "./topology/class-controller.ts";
export { topologies } from "./topology/controller.ts";
export { machineDeployments } from "./machines/deployment/controller.ts";
export { machines } from "./machines/machine/controller.ts";
export { machineSets } from "./machines/set/controller.ts";
