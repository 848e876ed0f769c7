// A run is the Job or BroadcastJob of one fire time. Both controllers make, judge and forget their runs alike.
import type { Api } from "@orrery/builtins";
import {
  compareText,
  type Condition,
  controllerReference,
  isTrue,
  type Kind,
  type KubeObject,
  type Labels,
  type TemplateMeta,
} from "@orrery/model";

export interface Run extends KubeObject {
  readonly status?: { readonly startTime?: string; readonly conditions?: readonly Condition[] };
}

/** The run that a template describes, but for its name. `stamp` is the annotation that tells its fire time. */
export function runFrom<Spec>(
  owner: KubeObject,
  { apiVersion, kind }: Kind,
  template: { readonly metadata?: TemplateMeta; readonly spec: Spec },
  stamp: Labels,
) {
  const metadata = {
    namespace: owner.metadata.namespace,
    labels: template.metadata?.labels,
    annotations: { ...template.metadata?.annotations, ...stamp },
    ownerReferences: [controllerReference(owner)],
  };
  return { apiVersion, kind, metadata, spec: template.spec };
}

export function referenceTo({ apiVersion, kind, metadata }: Run): Api.ObjectReference {
  const { namespace, name, uid, resourceVersion } = metadata;
  return { kind, namespace, name, uid, apiVersion, resourceVersion };
}

export const outcomeOf = ({ status = {} }: Run): string | undefined =>
  ["Complete", "Failed"].find((type) => isTrue(status, type));

/** The oldest runs of an outcome, for which its history limit leaves no room. */
export function beyondLimit<R extends Run>(
  runs: readonly R[],
  outcome: "Complete" | "Failed",
  limit: number,
  neverStarted: "oldest" | "newest",
): R[] {
  const ended = runs.filter((run) => outcomeOf(run) === outcome);
  if (ended.length <= limit) return [];
  // Timestamps sort as text, after a space and before a letter.
  const rank = ({ status, metadata }: R) =>
    `${status?.startTime ?? (neverStarted === "oldest" ? "" : "never")} ${metadata.name}`;
  return ended.toSorted((a, b) => compareText(rank(a), rank(b))).slice(0, ended.length - limit);
}
