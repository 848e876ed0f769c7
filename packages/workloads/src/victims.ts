import { isReady, type Pod, readySince } from "@orrery/builtins";
import { compareText, createdAt } from "@orrery/model";

const DELETION_COST = "controller.kubernetes.io/pod-deletion-cost";
const PHASES = ["Pending", "Unknown", "Running"];

type Order = (a: Pod, b: Pod) => number;

const lowest =
  (measure: (pod: Pod) => number): Order =>
  (a, b) =>
    measure(a) - measure(b);

const firstDifference =
  (...orders: Order[]): Order =>
  (a, b) =>
    orders.reduce((difference, order) => difference || order(a, b), 0);

const leastStarted = firstDifference(
  lowest((pod) => (pod.spec.nodeName ? 1 : 0)),
  lowest((pod) => Math.max(PHASES.indexOf(pod.status.phase ?? ""), 0)),
  lowest((pod) => (isReady(pod) ? 1 : 0)),
);

const mostRestarted = lowest(
  (pod) => -Math.max(0, ...(pod.status.containerStatuses ?? []).map((each) => each.restartCount)),
);

/** Ages count by their power of two, and within one the uid decides: so a scale-down is not always of the very newest. */
function roughlyYoungest(since: (pod: Pod) => number | undefined, now: number): Order {
  const bucket = (time: number) => (time < now ? Math.floor(Math.log2((now - time) * 1e6)) : -1);
  return (a, b) => {
    const [first, second] = [since(a), since(b)];
    if (first === second) return 0;
    if (first === undefined || second === undefined) return first === undefined ? -1 : 1;
    return bucket(first) - bucket(second) || compareText(a.metadata.uid, b.metadata.uid);
  };
}

/** The order in which a ReplicaSet gives up pods. `relatives` are the pods of the whole Deployment. */
export function cheapestToLose(relatives: readonly Pod[], now: number): Order {
  const podsOnNode = new Map<string | undefined, number>();
  for (const { spec } of relatives) podsOnNode.set(spec.nodeName, (podsOnNode.get(spec.nodeName) ?? 0) + 1);
  return firstDifference(
    leastStarted,
    lowest((pod) => Number(pod.metadata.annotations?.[DELETION_COST] ?? 0)),
    lowest((pod) => -(podsOnNode.get(pod.spec.nodeName) ?? 0)),
    roughlyYoungest(readySince, now),
    mostRestarted,
    roughlyYoungest(createdAt, now),
  );
}

/** The order in which a Job gives up pods: those that have done the least work go first. */
export const leastAdvanced: Order = firstDifference(
  leastStarted,
  lowest((pod) => -(readySince(pod) ?? 0)),
  mostRestarted,
  lowest((pod) => -createdAt(pod)),
);
