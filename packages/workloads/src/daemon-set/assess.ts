import {
  type DaemonSet,
  isActive,
  isFinished,
  isReady,
  isTaintedFor,
  type Pod,
  type PodTemplateSpec,
  scaled,
} from "@orrery/builtins";
import { createdAt, isDeleting } from "@orrery/model";
import { availableAt } from "../availability.ts";
import type { Assess } from "../per-node/census.ts";
import { asksFor } from "../per-node/pinning.ts";
import { REVISION_LABEL } from "../revisions/history.ts";
import type { Failures } from "./failures.ts";
import { isMadeFrom } from "./template.ts";

export type Tag =
  // For the status.
  | ("desired" | "scheduled" | "misscheduled" | "ready" | "available" | "updated")
  // What needs doing, whatever the strategy.
  | ("vacant" | "surplus")
  // For a rollout: a node that uses up some of its allowance, and one whose only pod is old, and available or not.
  | ("busy" | "outdated" | "broken")
  | `runs ${string}`;

export function surges({ spec: { updateStrategy } }: DaemonSet): boolean {
  return (
    updateStrategy.type === "RollingUpdate" && scaled(updateStrategy.rollingUpdate?.maxSurge ?? 0, 1, Math.ceil) > 0
  );
}

/** Pods of the same second stay in the order of their creation. Upstream goes by name, but there such ties are rare. */
const bySeniority = (a: Pod, b: Pod): number =>
  Number(!a.spec.nodeName) - Number(!b.spec.nodeName) || createdAt(a) - createdAt(b);

/** All that a DaemonSet thinks of one node. */
export function assessor(set: DaemonSet, template: PodTemplateSpec, failures: Failures): Assess<Tag> {
  const { spec } = template;
  const isSurging = surges(set);
  const isNew = (pod: Pod) => isMadeFrom(template, pod);

  return ({ name, node, pods: all }, now) => {
    const isAvailable = (pod: Pod) => availableAt(pod, set) <= now;
    const pods = all.filter((pod) => !(isFinished(pod) && isDeleting(pod))).toSorted(bySeniority);
    const staying = pods.filter((pod) => !isDeleting(pod));
    const running = pods.filter(isActive);
    const [first] = pods;
    const [fresh, old] = [running.find(isNew), running.find((pod) => !isNew(pod))];
    // A NoSchedule taint keeps a new pod away, but only a NoExecute taint drives one off.
    const mayStay = node !== undefined && asksFor(node, spec) && !isTaintedFor(node, spec, ["NoExecute"]);
    const isDesired = mayStay && !isTaintedFor(node, spec);

    function isKept(pod: Pod): boolean {
      // A pod that was bound to a node which has gone is left to the pod garbage collector.
      if (!mayStay) return !node && pod.spec.nodeName !== undefined;
      if (isFinished(pod)) return pod.status.phase === "Failed" && now < failures.retryAt(set, name);
      if (!isSurging) return pod === running[0];
      return pod === fresh || (pod === old && (!fresh || (isReady(old) && !isAvailable(fresh))));
    }

    function rolloutTag(): Tag | undefined {
      const only = staying.length === 1 ? staying[0] : undefined;
      if (only && !isNew(only)) {
        if (isSurging && !isDesired) return undefined;
        return isAvailable(only) ? "outdated" : "broken";
      }
      const isBusy = isSurging ? staying.length > 1 : (isDesired || first) && !(only && isAvailable(only));
      return isBusy ? "busy" : undefined;
    }

    const surplus = staying.filter((pod) => !isKept(pod));
    const counted = isDesired ? first : undefined;
    const tags = [
      isDesired && "desired",
      counted && "scheduled",
      counted && isReady(counted) && "ready",
      counted && isAvailable(counted) && "available",
      counted && isNew(counted) && "updated",
      node && first && !isDesired && "misscheduled",
      // Without surge, a pod is not replaced until it has gone.
      isDesired && (isSurging ? staying : pods).length === 0 && "vacant",
      surplus.length > 0 && "surplus",
      rolloutTag(),
      ...all.map((pod) => `runs ${pod.metadata.labels?.[REVISION_LABEL]}` as const),
    ] as const;
    const lapses = pods.map((pod) => (isFinished(pod) ? failures.retryAt(set, name) : availableAt(pod, set)));
    return { tags, surplus, until: Math.min(...lapses.filter((time) => time > now)) };
  };
}
