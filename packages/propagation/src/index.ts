export { propagation } from "./extension.ts";
export { type Pointer, trailOf } from "./api/trail.ts";
export { Cluster, MAX_MEMBER_NAME_LENGTH } from "./api/cluster.ts";
export { BINDINGS, TEMPLATE_UID } from "./api/marks.ts";
export { type ClusterAffinity, PropagationPolicy } from "./api/policy.ts";
export { type Binding, ResourceBinding, Work } from "./api/work.ts";
export { byWorldName, endpointOf, worldNameOf } from "./members/connection.ts";
export { executionSpace } from "./sites.ts";
export { MIGRATING_SITES, migrationRequest } from "./migration/request.ts";
