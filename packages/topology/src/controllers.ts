// All that a world needs only once it has an object of Cluster API.
export { atEdge } from "./edge/index.ts";
export { clusterClasses } from "./topology/class-controller.ts";
export { topologies } from "./topology/controller.ts";
export { machineDeployments } from "./machines/deployment/controller.ts";
export { machines } from "./machines/machine/controller.ts";
export { machineSets } from "./machines/set/controller.ts";
export { clusters } from "./cluster/controller.ts";
export { fleetClusters } from "./cluster/fleet.ts";
export { controlPlanes } from "./provider/control-plane.ts";
export { infrastructureClusters } from "./provider/infrastructure-cluster.ts";
export { providerMachines } from "./provider/machine.ts";
export { withReports } from "./provider/report.ts";
