// The fields that are stored and have no effect here, each with what happens instead.
import type { Gap } from "@orrery/apiserver";

export const POLICY_GAPS: readonly Gap[] = [
  {
    field: "spec.placement.spreadConstraints.spreadByField",
    except: ["cluster"],
    instead: "only the constraint by cluster counts",
  },
  { field: "spec.placement.spreadConstraints.spreadByLabel", instead: "only the constraint by cluster counts" },
  { field: "spec.placement.clusterAffinities.overflowAffinities", instead: "replicas stay within their group" },
  { field: "spec.placement.workloadAffinity", instead: "each workload is placed alone" },
  { field: "spec.failover.application", instead: "an unhealthy copy stays where it is" },
  { field: "spec.failover.cluster.statePreservation", instead: "no state follows an evicted workload" },
  { field: "spec.preemption", except: ["Never"], instead: "a claimed template stays with its policy" },
  { field: "spec.schedulePriority", instead: "bindings are scheduled as they come" },
  { field: "spec.schedulerName", except: ["default-scheduler"], instead: "nothing schedules its bindings" },
  { field: "spec.association", except: [false], instead: "use propagateDeps" },
];

export const BINDING_GAPS: readonly Gap[] = [{ field: "spec.components", instead: "only spec.replicas is scheduled" }];

export const CLUSTER_GAPS: readonly Gap[] = [
  { field: "spec.syncMode", except: ["Push"], instead: "the hub pushes to this member" },
  { field: "spec.resourceModels", instead: "capacity comes from the resource summary" },
];
