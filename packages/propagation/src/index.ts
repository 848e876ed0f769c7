export { propagation } from "./extension.ts";
export { type Pointer, trailOf } from "./api/trail.ts";
export { Cluster } from "./api/cluster.ts";
export { BINDINGS } from "./api/marks.ts";
export { PropagationPolicy } from "./api/policy.ts";
export { type Binding, ResourceBinding, Work } from "./api/work.ts";
export { worldNameOf } from "./members/connection.ts";
export { executionSpace } from "./sites.ts";
