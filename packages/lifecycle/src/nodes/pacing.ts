// The more nodes are down, the likelier it is that the network is at fault and their pods are well. So the NoExecute
// taint, which starts evictions, is given out slowly, or not at all.
import { Node } from "@orrery/builtins";
import { ApiError, groupBy, type Index, NO_TERMS, SECOND } from "@orrery/model";
import {
  attempt,
  type Context,
  onceQuiet,
  type Outcome,
  type Reconcile,
  reconcileKeys,
  workQueue,
} from "@orrery/runtime";
import { filter, map, type Observable } from "rxjs";
import type { Pulse } from "./heartbeats.ts";
import { givesUpAt, isDown, readinessOf } from "./status.ts";
import { isEvicting, taintsFor } from "./taints.ts";

const NOT_COUNTED = "node.kubernetes.io/exclude-disruption";
const UNHEALTHY_SHARE = 0.55;
const LARGE_ZONE = 50;

const ifDown: Index<Node> = (node) => (isDown(node) ? ["down"] : NO_TERMS);

/** A node that has been silent for too long counts as down even if the write that says so has yet to succeed. */
function isUpAt(now: number, node: Node, pulse: Pulse): boolean {
  const silentSince = pulse.silentSince(node.metadata.name);
  return readinessOf(node) === "True" && (silentSince === undefined || now < givesUpAt(node, silentSince));
}

const zoneOf = ({ metadata: { labels = {} } }: Node): string =>
  ["region", "zone"]
    .map((part) => labels[`failure-domain.beta.kubernetes.io/${part}`] ?? labels[`topology.kubernetes.io/${part}`])
    .join("/");

/** The time between one node's taint and the next in a zone of these nodes. */
function intervalIn(zone: readonly Node[], isUp: (node: Node) => boolean): number {
  const down = zone.filter((node) => !isUp(node)).length;
  // A zone that is lost whole, while another is not, has really failed.
  const isInDoubt = down > 2 && down < zone.length && down / zone.length >= UNHEALTHY_SHARE;
  if (!isInDoubt) return 10 * SECOND;
  return zone.length > LARGE_ZONE ? 100 * SECOND : Infinity;
}

const downNodes = ({ cache }: Context): readonly Node[] => cache.lookup(Node, ifDown, "down");

function setEvicting(node: Node, evicts: boolean, because: string, context: Context): Reconcile<Node> {
  const taints = taintsFor(node, context.now(), evicts);
  return context.api.update(Node, { ...node, spec: { ...node.spec, taints } }, because);
}

/** Taints at most one node of each zone. That write brings us here again. */
function* sync(lastTaintInZone: Map<string, number>, pulse: Pulse, context: Context): Reconcile {
  const isUp = (node: Node) => isUpAt(context.now(), node, pulse);
  const counted = context.cache.all(Node).filter(({ metadata }) => metadata.labels?.[NOT_COUNTED] === undefined);
  if (counted.length > 0 && !counted.some(isUp)) {
    for (const node of downNodes(context).filter(isEvicting))
      yield* setEvicting(node, false, "all nodes are down, so evictions stop", context);
    return;
  }
  const waiting = downNodes(context).filter((node) => !isEvicting(node));
  for (const [zone, [next]] of groupBy(waiting, zoneOf)) {
    const peers = counted.filter((node) => zoneOf(node) === zone);
    const interval = intervalIn(peers, isUp);
    if (!next || interval === Infinity) continue;
    const due = (lastTaintInZone.get(zone) ?? -Infinity) + interval;
    if (context.now() < due) yield* context.api.wakeAt(due);
    else {
      const answer = yield* attempt(setEvicting(next, true, "it is down, so its pods must leave", context));
      // A write that fails may have been stored all the same, so it uses up the zone's turn.
      if (!ApiError.is(answer, "Conflict")) lastTaintInZone.set(zone, context.now());
      if (answer instanceof ApiError) throw answer;
    }
  }
}

export function pacedTaints(pulse: Pulse, context: Context): Observable<Outcome> {
  const lastTaintInZone = new Map<string, number>();
  return context.changes(Node).pipe(
    filter(() => downNodes(context).length > 0),
    map(() => Node.resource),
    // Nodes that fail together must be judged together.
    onceQuiet(context),
    workQueue(context),
    reconcileKeys(context, () => sync(lastTaintInZone, pulse, context)),
  );
}
