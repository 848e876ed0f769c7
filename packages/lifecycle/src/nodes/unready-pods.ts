// A kubelet that is down cannot say that its pods no longer serve, so the node controller says it.
import { byNode, isReady, Node, Pod } from "@orrery/builtins";
import { keyOfObject, timestamp, withCondition } from "@orrery/model";
import { type Context, fanOut, type Outcome, type Reconcile, reconcile, workQueue } from "@orrery/runtime";
import { filter, map, merge, type Observable } from "rxjs";
import { isDown } from "./status.ts";

function seemsReady(pod: Pod, { cache }: Context): boolean {
  const node = cache.get(Node, pod.spec.nodeName ?? "");
  return node !== undefined && isDown(node) && isReady(pod);
}

/** Only the condition Ready changes: what the kubelet last said of the containers stays. */
function* markUnready(pod: Pod, context: Context): Reconcile {
  if (!seemsReady(pod, context)) return;
  // A cache that has yet to show the node's return would have us fight its kubelet.
  const node = yield* context.api.get(Node, { name: pod.spec.nodeName ?? "" });
  if (!node || !isDown(node)) return;
  const unready = { type: "Ready", status: "False", lastTransitionTime: timestamp(context.now()) };
  const conditions = withCondition(pod.status.conditions, unready);
  yield* context.api.updateStatus(Pod, pod, { ...pod.status, conditions }, "its node is not ready");
  yield* context.api.record(pod, "Warning", "NodeNotReady", "Node is not ready");
}

export const unreadyPods = (context: Context): Observable<Outcome> =>
  merge(
    context.changes(Pod).pipe(map(({ object }) => object)),
    context.changes(Node).pipe(
      filter(({ object }) => isDown(object)),
      fanOut(({ key }) => context.cache.lookup(Pod, byNode, key)),
    ),
  ).pipe(
    filter((pod) => seemsReady(pod, context)),
    map(keyOfObject),
    workQueue(context),
    reconcile(context, Pod, markUnready),
  );
