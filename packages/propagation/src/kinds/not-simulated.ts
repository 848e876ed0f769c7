// The fields that are stored and have no effect here, each with what happens instead.
import { isList, isRecord, type KubeObject } from "@orrery/model";

export interface Gap {
  /** Dotted. It passes through lists. */
  readonly field: string;
  readonly instead: string;
  /** The values that ask for nothing more than is simulated. */
  readonly except?: readonly unknown[];
}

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

function valuesAt(value: unknown, [step, ...rest]: readonly string[]): unknown[] {
  if (step === undefined) return value === undefined ? [] : [value];
  return (isList(value) ? value : [value]).flatMap((item) => (isRecord(item) ? valuesAt(item[step], rest) : []));
}

export const gapsIn = (object: KubeObject | undefined, gaps: readonly Gap[]): string[] =>
  gaps.flatMap(({ field, instead, except }) =>
    valuesAt(object, field.split("."))
      .filter((value) => !except?.includes(value))
      .map((value) => `${field}${except ? `: ${String(value)}` : ""} is not simulated: ${instead}`),
  );
