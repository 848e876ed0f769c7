import { isFinished, Node, Pod } from "@orrery/builtins";
import { isDeleting, isTrue, keyOfObject } from "@orrery/model";
import { type Controller, keyOf, reconcile, type Reconcile, tolerating, workQueue } from "@orrery/runtime";
import { filter, map, merge, mergeMap, tap } from "rxjs";
import { byNode } from "../nodes.ts";
import { progressOf, stopped } from "./pod-status.ts";
import type { PodRule } from "./rules.ts";
import { Stopwatch } from "./stopwatch.ts";

function describe({ phase = "", containerStatuses = [] }: Pod["status"]): string {
  const news = containerStatuses.map(({ name, state: { running, terminated, waiting }, ready }) => {
    if (running) return `${name} is running${ready ? "" : " and not ready"}`;
    return terminated ? `${name} exited with ${terminated.exitCode}` : `${name} is in ${waiting?.reason}`;
  });
  return `${phase}: ${news.join(", ")}`;
}

/** The kubelets of all the nodes. No container runs: each does what the first rule for its image says. */
export const kubelet = (rules: readonly PodRule[]): Controller => ({
  name: "lifecycle.kubelet",
  run(context) {
    const { api, cache } = context;
    /** By the uid of the pod. */
    const exactTimes = new Map<string, Map<string, number>>();

    function* end(pod: Pod, watch: Stopwatch): Reconcile {
      if (pod.metadata.deletionGracePeriodSeconds === 0 && isFinished(pod)) return;
      // Without a finalizer the pod is gone with the next write, and no one could read how it ended.
      if (pod.metadata.finalizers && !isFinished(pod))
        yield* api.updateStatus(Pod, pod, stopped(pod, watch), "it is being deleted");
      yield* tolerating("NotFound", api.delete(Pod, pod, "its containers have stopped", { gracePeriodSeconds: 0 }));
    }

    function* sync(pod: Pod): Reconcile {
      const node = cache.get(Node, pod.spec.nodeName ?? "");
      if (!node || !isTrue(node.status, "Ready")) return;
      const watch = new Stopwatch(context.now(), exactTimes.get(pod.metadata.uid) ?? new Map());
      if (isDeleting(pod)) return yield* end(pod, watch);
      if (isFinished(pod)) return;
      const { status, next } = progressOf(pod, rules, watch);
      if (watch.exact.size > 0) exactTimes.set(pod.metadata.uid, watch.exact);
      if (status !== pod.status) yield* api.updateStatus(Pod, pod, status, describe(status));
      if (next < Infinity) yield* api.wakeAt(next);
    }

    return merge(
      context.changes(Pod).pipe(
        tap(({ type, object }) => type === "delete" && exactTimes.delete(object.metadata.uid)),
        filter(({ object }) => object.spec.nodeName !== undefined),
        map(keyOf),
      ),
      context.changes(Node).pipe(
        filter(({ object, old }) => isTrue(object.status, "Ready") && !(old && isTrue(old.status, "Ready"))),
        mergeMap(({ key }) => cache.lookup(Pod, byNode, key).map(keyOfObject)),
      ),
    ).pipe(workQueue(context), reconcile(context, Pod, sync));
  },
});
