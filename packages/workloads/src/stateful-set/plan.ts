// Which pods of a StatefulSet should exist, and what to do about it next, as pure functions.
import { isFinished, isReady, type Pod, type StatefulSet } from "@orrery/builtins";
import { isDeleting } from "@orrery/model";
import { availableAt } from "../availability.ts";
import { revisionOf } from "./identity.ts";

/** A StatefulSet with its pods, at one instant. */
export interface Roster {
  readonly set: StatefulSet;
  /** By ordinal. */
  readonly pods: ReadonlyMap<number, Pod>;
  /** The name of the revision that the last finished rollout led to. */
  readonly currentRevision: string;
  /** The name of the revision that has the present template. */
  readonly updateRevision: string;
  readonly now: number;
}

export type Step =
  | { readonly verb: "create"; readonly ordinal: number }
  | { readonly verb: "mend"; readonly ordinal: number; readonly pod: Pod }
  | { readonly verb: "delete"; readonly pod: Pod; readonly because: string };

const firstOrdinal = ({ spec }: StatefulSet): number => spec.ordinals?.start ?? 0;

export const isWanted = (set: StatefulSet, ordinal: number): boolean =>
  ordinal >= firstOrdinal(set) && ordinal < firstOrdinal(set) + set.spec.replicas;

export const isOrdered = ({ spec }: StatefulSet): boolean => spec.podManagementPolicy !== "Parallel";

export const isServing = (pod: Pod): boolean => pod.status.phase === "Running" && isReady(pod);

export const isAvailable = (pod: Pod, { set, now }: Roster): boolean => isServing(pod) && availableAt(pod, set) <= now;

const isHealthy = (pod: Pod | undefined, roster: Roster): boolean =>
  pod !== undefined && !isDeleting(pod) && isAvailable(pod, roster);

export const countOf = ({ pods }: Roster, revision: string): number =>
  [...pods.values()].filter((pod) => !isDeleting(pod) && revisionOf(pod) === revision).length;

/** A new pod below this ordinal is made from the current revision, and any other from the present template. */
export function updateBoundary(roster: Roster): number {
  const { set, currentRevision } = roster;
  const { type, rollingUpdate } = set.spec.updateStrategy;
  if (type === "OnDelete") return 0;
  // A manifest that gives the type and no more gets no default partition. The rollout's own progress stands in for it.
  return firstOrdinal(set) + (rollingUpdate ? (rollingUpdate.partition ?? 0) : countOf(roster, currentRevision));
}

/** One pod at a time, from the highest ordinal down to the partition. This holds for Parallel too. */
function* rollOut(roster: Roster): Generator<Step> {
  const { set, pods, updateRevision } = roster;
  const { type, rollingUpdate } = set.spec.updateStrategy;
  if (type === "OnDelete") return;
  for (let index = set.spec.replicas - 1; index >= (rollingUpdate?.partition ?? 0); index--) {
    const pod = pods.get(firstOrdinal(set) + index);
    if (pod && revisionOf(pod) !== updateRevision && !isDeleting(pod) && !isFinished(pod))
      return yield { verb: "delete", pod, because: `it is the highest pod that is not of revision ${updateRevision}` };
    if (!isHealthy(pod, roster)) return;
  }
}

/** Fills the wanted ordinals upwards, empties the others downwards, and then updates. OrderedReady stops at each wait. */
export function* plan(roster: Roster): Generator<Step> {
  const { set, pods } = roster;

  for (let ordinal = firstOrdinal(set); isWanted(set, ordinal); ordinal++) {
    const pod = pods.get(ordinal);
    if (!pod) yield { verb: "create", ordinal };
    else if (!isFinished(pod)) yield { verb: "mend", ordinal, pod };
    else if (!isDeleting(pod)) yield { verb: "delete", pod, because: "it has ended, and its successor needs its name" };
    if (isOrdered(set) && !isHealthy(pod, roster)) return;
  }

  const surplus = [...pods].filter(([ordinal]) => !isWanted(set, ordinal)).toSorted(([a], [b]) => b - a);
  for (const [ordinal, pod] of surplus) yield { verb: "mend", ordinal, pod };
  const lowestUnhealthy = surplus.findLast(([, pod]) => !isHealthy(pod, roster))?.[1];
  for (const [ordinal, pod] of surplus) {
    // An unhealthy pod may go only if no lower one is unhealthy too.
    const mayGo = !isOrdered(set) || isHealthy(pod, roster) || pod === lowestUnhealthy;
    const because = `wants ${set.spec.replicas} from ordinal ${firstOrdinal(set)}, which leaves out ${ordinal}`;
    if (mayGo && !isDeleting(pod)) yield { verb: "delete", pod, because };
    if (isOrdered(set)) return;
  }

  yield* rollOut(roster);
}
