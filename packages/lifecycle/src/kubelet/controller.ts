import { byNode, isFinished, isReady, Node, Pod, type PodStatus } from "@orrery/builtins";
import { isDeleting, isTrue, keyOfObject, timestamp, withCondition } from "@orrery/model";
import {
  type Change,
  type Context,
  type Controller,
  keyOf,
  reconcile,
  type Reconcile,
  tolerating,
  workQueue,
} from "@orrery/runtime";
import { filter, map, merge, mergeMap, tap } from "rxjs";
import { withConditions } from "./conditions.ts";
import { fullName, LONGEST_BACKOFF_FROM } from "./container.ts";
import { progressOf, stopped } from "./pod-status.ts";
import type { PodRule } from "./rules.ts";
import { Stopwatch } from "./stopwatch.ts";

function describe({ phase = "", containerStatuses = [] }: PodStatus): string {
  const news = containerStatuses.map(({ name, state: { running, terminated, waiting }, ready }) => {
    if (running) return `${name} is running${ready ? "" : " and not ready"}`;
    return terminated ? `${name} exited with ${terminated.exitCode}` : `${name} is in ${waiting?.reason}`;
  });
  return `${phase}: ${news.join(", ")}`;
}

/** Only while the back-off grows, so that a long crash loop costs no more writes than it must. */
function* reportBackoffs(pod: Pod, status: PodStatus, { api }: Context): Reconcile {
  for (const list of ["initContainerStatuses", "containerStatuses"] as const) {
    for (const [index, { name, state, restartCount }] of status[list]?.entries() ?? []) {
      if (state.waiting?.reason !== "CrashLoopBackOff" || restartCount > LONGEST_BACKOFF_FROM) continue;
      if (state === pod.status[list]?.[index]?.state) continue;
      const message = `Back-off restarting failed container ${name} in pod ${fullName(pod)}`;
      yield* api.record(pod, "Warning", "BackOff", message);
    }
  }
}

function* end(pod: Pod, watch: Stopwatch, { api }: Context): Reconcile {
  if (pod.metadata.deletionGracePeriodSeconds === 0 && isFinished(pod)) return;
  // Without a finalizer the pod is gone with the next write, and no one could read how it ended.
  if (pod.metadata.finalizers && !isFinished(pod))
    yield* api.updateStatus(Pod, pod, stopped(pod, watch), "it is being deleted");
  yield* tolerating("NotFound", api.delete(Pod, pod, "its containers have stopped", { gracePeriodSeconds: 0 }));
}

const changesReadiness = ({ object, old }: Change<Node>): boolean =>
  !old || isTrue(object.status, "Ready") !== isTrue(old.status, "Ready");

/** The kubelets of all the nodes. No container runs: each does what the first rule for its image says. */
export const kubelet = (rules: readonly PodRule[]): Controller => ({
  name: "lifecycle.kubelet",
  fieldManager: "kubelet",
  component: "kubelet",
  run(context) {
    const { api, cache } = context;
    // Both are by the uid of the pod.
    const exactTimes = new Map<string, Map<string, number>>();
    const cutOff = new Set<string>();

    function forget({ metadata: { uid } }: Pod): void {
      exactTimes.delete(uid);
      cutOff.delete(uid);
    }

    function* markUnready(pod: Pod): Reconcile {
      cutOff.add(pod.metadata.uid);
      const unready = { type: "Ready", status: "False", lastTransitionTime: timestamp(context.now()) };
      const conditions = withCondition(pod.status.conditions, unready);
      yield* api.updateStatus(Pod, pod, { ...pod.status, conditions }, "its node is not ready");
    }

    function* run(pod: Pod, watch: Stopwatch): Reconcile {
      const { uid } = pod.metadata;
      const progress = progressOf(pod, rules, watch);
      if (watch.exact.size > 0) exactTimes.set(uid, watch.exact);
      const status = cutOff.has(uid) ? withConditions(pod, progress.status, watch.now) : progress.status;
      if (status !== pod.status) {
        yield* api.updateStatus(Pod, pod, status, describe(status));
        cutOff.delete(uid);
        yield* reportBackoffs(pod, status, context);
      }
      yield* api.wakeAt(progress.next);
    }

    function* sync(pod: Pod): Reconcile {
      const node = cache.get(Node, pod.spec.nodeName ?? "");
      if (!node) return;
      const watch = new Stopwatch(context.now(), exactTimes.get(pod.metadata.uid) ?? new Map());
      if (!isTrue(node.status, "Ready")) {
        if (isReady(pod)) yield* markUnready(pod);
      } else if (isDeleting(pod)) yield* end(pod, watch, context);
      else if (!isFinished(pod)) yield* run(pod, watch);
    }

    return merge(
      context.changes(Pod).pipe(
        tap(({ type, object }) => type === "delete" && forget(object)),
        filter(({ object }) => object.spec.nodeName !== undefined),
        map(keyOf),
      ),
      context.changes(Node).pipe(
        filter(changesReadiness),
        mergeMap(({ key }) => cache.lookup(Pod, byNode, key).map(keyOfObject)),
      ),
    ).pipe(workQueue(context), reconcile(context, Pod, sync));
  },
});
