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

class Kubelets {
  // Both are by the uid of the pod.
  readonly #exactTimes = new Map<string, Map<string, number>>();
  readonly #cutOff = new Set<string>();

  constructor(
    readonly rules: readonly PodRule[],
    readonly context: Context,
  ) {}

  forget({ metadata: { uid } }: Pod): void {
    this.#exactTimes.delete(uid);
    this.#cutOff.delete(uid);
  }

  *#markUnready(pod: Pod): Reconcile {
    this.#cutOff.add(pod.metadata.uid);
    const unready = { type: "Ready", status: "False", lastTransitionTime: timestamp(this.context.now()) };
    const conditions = withCondition(pod.status.conditions, unready);
    yield* this.context.api.updateStatus(Pod, pod, { ...pod.status, conditions }, "its node is not ready");
  }

  *#run(pod: Pod, watch: Stopwatch): Reconcile {
    const { uid } = pod.metadata;
    const progress = progressOf(pod, this.rules, watch);
    if (watch.exact.size > 0) this.#exactTimes.set(uid, watch.exact);
    const status = this.#cutOff.has(uid) ? withConditions(pod, progress.status, watch.now) : progress.status;
    if (status !== pod.status) {
      yield* this.context.api.updateStatus(Pod, pod, status, describe(status));
      this.#cutOff.delete(uid);
      yield* reportBackoffs(pod, status, this.context);
    }
    yield* this.context.api.wakeAt(progress.next);
  }

  *sync(pod: Pod): Reconcile {
    const node = this.context.cache.get(Node, pod.spec.nodeName ?? "");
    if (!node) return;
    const watch = new Stopwatch(this.context.now(), this.#exactTimes.get(pod.metadata.uid) ?? new Map());
    if (!isTrue(node.status, "Ready")) {
      if (isReady(pod)) yield* this.#markUnready(pod);
    } else if (isDeleting(pod)) yield* end(pod, watch, this.context);
    else if (!isFinished(pod)) yield* this.#run(pod, watch);
  }
}

/** The kubelets of all the nodes. No container runs: each does what the first rule for its image says. */
export const kubelet = (rules: readonly PodRule[]): Controller => ({
  name: "lifecycle.kubelet",
  fieldManager: "kubelet",
  component: "kubelet",
  run(context) {
    const kubelets = new Kubelets(rules, context);
    return merge(
      context.changes(Pod).pipe(
        tap(({ type, object }) => type === "delete" && kubelets.forget(object)),
        filter(({ object }) => object.spec.nodeName !== undefined),
        map(keyOf),
      ),
      context.changes(Node).pipe(
        filter(changesReadiness),
        mergeMap(({ key }) => context.cache.lookup(Pod, byNode, key).map(keyOfObject)),
      ),
    ).pipe(
      workQueue(context),
      reconcile(context, Pod, (pod) => kubelets.sync(pod)),
    );
  },
});
