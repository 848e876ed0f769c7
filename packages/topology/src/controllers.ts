// All that a world needs only once it has an object of Cluster API.
export { atEdge } from "./edge/index.ts";
export { clusterClasses } from "./topology/class-controller.ts";
export { topologies } from "./topology/controller.ts";
