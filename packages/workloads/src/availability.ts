import { isReady, type Pod, readySince } from "@orrery/builtins";
import { SECOND } from "@orrery/model";

interface Patient {
  readonly spec: { readonly minReadySeconds?: number };
}

/** When the pod counts as available, or Infinity if it is not on its way there. */
export function availableAt(pod: Pod, { spec: { minReadySeconds } }: Patient): number {
  if (!minReadySeconds) return isReady(pod) ? -Infinity : Infinity;
  return (readySince(pod) ?? Infinity) + minReadySeconds * SECOND;
}

/** No event marks the moment at which a pod has been ready for long enough, so the controller must wake for it. */
export function nextAvailability(owner: Patient, pods: readonly Pod[], now: number): number {
  if (!owner.spec.minReadySeconds) return Infinity;
  return pods
    .map((pod) => availableAt(pod, owner))
    .reduce((next, time) => (time > now ? Math.min(next, time) : next), Infinity);
}
