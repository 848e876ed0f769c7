import { byNode, isFinished, Node, Pod, type PodStatus } from "@orrery/builtins";
import { conditionOf, isDeleting, isTrue, keyOfObject } from "@orrery/model";
import {
  type Change,
  type Context,
  type Controller,
  fanOut,
  keyOf,
  type Reconcile,
  reconcile,
  tolerating,
  workQueue,
} from "@orrery/runtime";
import { filter, map, merge, tap } from "rxjs";
import type { Heartbeats, Pulse } from "../nodes/heartbeats.ts";
import { isDown } from "../nodes/status.ts";
import { withConditions } from "./conditions.ts";
import { fullName, LONGEST_BACKOFF_FROM } from "./container.ts";
import { progressOf, stopped } from "./pod-status.ts";
import type { PodRule } from "./rules.ts";
import { Stopwatch } from "./stopwatch.ts";

function inWords({ phase = "", containerStatuses = [] }: PodStatus): string {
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
  /** By the uid of the pod. */
  readonly #exactTimes = new Map<string, Map<string, number>>();
  readonly #seenDown = new Set<string>();

  constructor(
    readonly rules: readonly PodRule[],
    readonly pulse: Pulse,
    readonly context: Context,
  ) {}

  forget({ metadata: { uid } }: Pod): void {
    this.#exactTimes.delete(uid);
  }

  observe(node: Node): void {
    if (isDown(node)) this.#seenDown.add(node.metadata.name);
  }

  /** The node controller gives no reason when it marks a pod as not ready, and a kubelet always does. */
  #wasMarkedUnready({ spec: { nodeName = "" }, status }: Pod): boolean {
    if (!this.#seenDown.has(nodeName) && !this.pulse.hasStopped(nodeName)) return false;
    const ready = conditionOf(status, "Ready");
    return ready?.status === "False" && !ready.reason;
  }

  *#run(pod: Pod, watch: Stopwatch): Reconcile {
    const { uid } = pod.metadata;
    const progress = progressOf(pod, this.rules, watch);
    if (watch.exact.size > 0) this.#exactTimes.set(uid, watch.exact);
    const status = this.#wasMarkedUnready(pod) ? withConditions(pod, progress.status, watch.now) : progress.status;
    if (status !== pod.status) {
      yield* this.context.api.updateStatus(Pod, pod, status, inWords(status));
      yield* reportBackoffs(pod, status, this.context);
    }
    yield* this.context.api.wakeAt(progress.next);
  }

  *sync(pod: Pod): Reconcile {
    const node = this.context.cache.get(Node, pod.spec.nodeName ?? "");
    if (!node || !isTrue(node.status, "Ready") || this.pulse.silentSince(node.metadata.name) !== undefined) return;
    const watch = new Stopwatch(this.context.now(), this.#exactTimes.get(pod.metadata.uid) ?? new Map());
    if (isDeleting(pod)) yield* end(pod, watch, this.context);
    else if (!isFinished(pod)) yield* this.#run(pod, watch);
  }
}

/** The kubelets of all the nodes. No container runs: each does what the first rule for its image says. */
export const kubelet = (rules: readonly PodRule[], heartbeats: Heartbeats): Controller => ({
  name: "lifecycle.kubelet",
  fieldManager: "kubelet",
  component: "kubelet",
  run(context) {
    const pulse = heartbeats.of(context.api.cluster);
    const kubelets = new Kubelets(rules, pulse, context);
    return merge(
      context.changes(Pod).pipe(
        tap(({ type, object }) => type === "delete" && kubelets.forget(object)),
        filter(({ object }) => object.spec.nodeName !== undefined),
        map(keyOf),
      ),
      merge(
        context.changes(Node).pipe(
          tap(({ object }) => kubelets.observe(object)),
          filter(changesReadiness),
          map(keyOf),
        ),
        pulse.changes,
      ).pipe(fanOut((name) => context.cache.lookup(Pod, byNode, name).map(keyOfObject))),
    ).pipe(
      workQueue(context),
      reconcile(context, Pod, (pod) => kubelets.sync(pod)),
    );
  },
});
