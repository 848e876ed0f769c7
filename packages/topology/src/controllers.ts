// All that a world needs only once it has an object of Cluster API.
export { atEdge } from "./edge/index.ts";
