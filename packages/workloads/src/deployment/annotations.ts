// A Deployment keeps its history in annotations on its ReplicaSets.
import type { Deployment, ReplicaSet } from "@orrery/builtins";
import { type Labels, without } from "@orrery/model";
import { corridor, type Rollout } from "./rollout.ts";

export const REVISION = "deployment.kubernetes.io/revision";
export const DESIRED_REPLICAS = "deployment.kubernetes.io/desired-replicas";
export const MAX_REPLICAS = "deployment.kubernetes.io/max-replicas";
const REVISION_HISTORY = "deployment.kubernetes.io/revision-history";
export const ROLLBACK_TO = "deprecated.deployment.rollback.to";
const MAX_HISTORY_LENGTH = 2000;

const NOT_COPIED = [
  REVISION,
  REVISION_HISTORY,
  DESIRED_REPLICAS,
  MAX_REPLICAS,
  "kubectl.kubernetes.io/last-applied-configuration",
  ROLLBACK_TO,
];

export const numberIn = ({ metadata }: ReplicaSet, annotation: string): number =>
  Number(metadata.annotations?.[annotation]);

export const revisionOf = (set: ReplicaSet): number => numberIn(set, REVISION) || 0;

/** The size of the Deployment when a ReplicaSet was last scaled, by which a later change of size is noticed. */
export const sizeAnnotations = (deployment: Deployment): Labels => ({
  [DESIRED_REPLICAS]: String(deployment.spec.replicas),
  [MAX_REPLICAS]: String(corridor(deployment).maxReplicas),
});

/** The annotations of the current ReplicaSet. One that is current again, after a rollback, moves to the highest revision. */
export function currentAnnotations({ deployment, current, old }: Rollout): Labels {
  const own = current?.metadata.annotations ?? {};
  const annotations = { ...own, ...without(deployment.metadata.annotations, ...NOT_COPIED) };
  const revision = old.reduce((highest, set) => Math.max(highest, revisionOf(set)), 0) + 1;
  if (current && revisionOf(current) >= revision) return annotations;

  const history = [...(own[REVISION_HISTORY]?.split(",") ?? []), ...(own[REVISION] ? [own[REVISION]] : [])];
  while (history.join(",").length > MAX_HISTORY_LENGTH) history.shift();
  return {
    ...annotations,
    [REVISION]: String(revision),
    ...(history.length > 0 && { [REVISION_HISTORY]: history.join(",") }),
  };
}
