// A run is the Job or BroadcastJob of one fire time. Both controllers make, judge and forget their runs alike.
import type { Api } from "@orrery/builtins";
import {
  byController,
  compareText,
  type Condition,
  controllerReference,
  isTrue,
  type Kind,
  type KubeObject,
  type Labels,
  type Reader,
  type TemplateMeta,
} from "@orrery/model";

export interface Run extends KubeObject {
  readonly status?: { readonly startTime?: string; readonly conditions?: readonly Condition[] };
}

export const runsOf = <R extends Run>(
  { metadata: { uid, namespace } }: KubeObject,
  kind: Kind<R>,
  cache: Reader,
): R[] => cache.lookup(kind, byController, uid).filter(({ metadata }) => metadata.namespace === namespace);

/** The run that a template describes, but for its name. `stamp` is the annotation that tells its fire time. */
export function runFrom<Spec>(
  owner: KubeObject,

  template: { readonly metadata?: TemplateMeta; readonly spec: Spec },
  stamp: Labels,
) {
  const metadata = {
    namespace: owner.metadata.namespace,
    labels: template.metadata?.labels,
    annotations: { ...template.metadata?.annotations, ...stamp },
    ownerReferences: [controllerReference(owner)],
  };
  return { metadata, spec: template.spec };
}

export function referenceTo({ apiVersion, kind, metadata }: Run): Api.ObjectReference {
  const { namespace, name, uid, resourceVersion } = metadata;
  return { kind, namespace, name, uid, apiVersion, resourceVersion };
}

export const outcomeOf = ({ status = {} }: Run): string | undefined =>
  ["Complete", "Failed"].find((type) => isTrue(status, type));

/** The oldest runs of an outcome, past its history limit. `neverStarted` says where one without a start time ranks. */
export function beyondLimit<R extends Run>(
  runs: readonly R[],
  outcome: "Complete" | "Failed",
  limit: number,
  neverStarted: "oldest" | "newest",
): R[] {
  const ended = runs.filter((run) => outcomeOf(run) === outcome);
  if (ended.length <= limit) return [];
  const startOf = ({ status }: R) =>
    status?.startTime ? Date.parse(status.startTime) : neverStarted === "oldest" ? 0 : Number.MAX_SAFE_INTEGER;
  const oldestFirst = (a: R, b: R) => startOf(a) - startOf(b) || compareText(a.metadata.name, b.metadata.name);
  return ended.toSorted(oldestFirst).slice(0, ended.length - limit);
}
