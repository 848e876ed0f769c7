import { byNode, isFinished, Node, Pod, tolerates } from "@orrery/builtins";
import { isDeleting, keyOfObject, SECOND, timestamp, withCondition } from "@orrery/model";
import {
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
import { isDown } from "./nodes/status.ts";

/** By which an administrator vouches that a node which is down runs nothing any more. */
const OUT_OF_SERVICE_TAINT = "node.kubernetes.io/out-of-service";

/** How long upstream waits to see whether a missing node comes back. */
const QUARANTINE = 40 * SECOND;

/** Upstream looks for deleted pods that no kubelet will end every 20 seconds, so this is their average wait. */
const SWEEP = 10 * SECOND;

/** What the pod's DisruptionTarget condition says, by which a Job can tell an eviction from a failure. */
const DISRUPTIONS = {
  taint: { reason: "DeletionByTaintManager", message: "Taint manager: deleting due to NoExecute taint" },
  "missing node": { reason: "DeletionByPodGC", message: "PodGC: node no longer exists" },
  "no node": undefined,
  "out of service": undefined,
};

interface Notice {
  readonly ground: keyof typeof DISRUPTIONS;
  /** How long the pod may stay. */
  readonly stay: number;
  readonly because: string;
}

function noticeFor(pod: Pod, { cache }: Context): Notice | undefined {
  const { nodeName, tolerations = [] } = pod.spec;
  if (!nodeName) {
    const isStranded = isDeleting(pod) && !isFinished(pod);
    return isStranded ? { ground: "no node", stay: SWEEP, because: "it was deleted before it got a node" } : undefined;
  }
  const node = cache.get(Node, nodeName);
  if (!node) return { ground: "missing node", stay: QUARANTINE, because: `its node ${nodeName} does not exist` };
  if (!node.spec.taints) return undefined;
  if (isDeleting(pod)) {
    const isWrittenOff = isDown(node) && node.spec.taints.some(({ key }) => key === OUT_OF_SERVICE_TAINT);
    const because = `its node ${nodeName} is out of service`;
    return isWrittenOff ? { ground: "out of service", stay: SWEEP, because } : undefined;
  }
  const notices = node.spec.taints
    .filter(({ effect }) => effect === "NoExecute")
    .map((taint): Notice => {
      const toleration = tolerations.find((each) => tolerates(each, taint));
      const stay = toleration ? (toleration.tolerationSeconds ?? Infinity) * SECOND : 0;
      return { ground: "taint", stay, because: `its node ${nodeName} has the NoExecute taint ${taint.key}` };
    });
  return notices.filter(({ stay }) => stay < Infinity).toSorted((a, b) => a.stay - b.stay)[0];
}

function* evict(pod: Pod, { ground, because }: Notice, context: Context): Reconcile {
  const { api } = context;
  // The cache may only be late in showing a new node.
  if (ground === "missing node" && (yield* api.get(Node, { name: pod.spec.nodeName ?? "" }))) return;
  const disruption = DISRUPTIONS[ground];
  const mark = {
    observedGeneration: pod.metadata.generation,
    type: "DisruptionTarget",
    status: "True",
    lastTransitionTime: timestamp(context.now()),
    ...disruption,
  };
  const conditions = disruption ? withCondition(pod.status.conditions, mark) : pod.status.conditions;
  if (ground === "taint") {
    yield* api.updateStatus(Pod, pod, { ...pod.status, conditions }, because);
    yield* api.record(pod, "Normal", "TaintManagerEviction", `Marking for deletion Pod ${keyOfObject(pod)}`);
    return yield* tolerating("NotFound", api.delete(Pod, pod, because));
  }
  // No kubelet is there to end the pod, so it is failed and removed outright.
  if (!isFinished(pod)) yield* api.updateStatus(Pod, pod, { ...pod.status, phase: "Failed", conditions }, because);
  yield* tolerating("NotFound", api.delete(Pod, pod, because, { gracePeriodSeconds: 0 }));
}

/** When each pod was given notice, and on what ground, by uid. */
type Notified = Map<string, { readonly ground: Notice["ground"]; readonly at: number }>;

function* sync(pod: Pod, notified: Notified, context: Context): Reconcile {
  const { uid } = pod.metadata;
  const [notice, earlier] = [noticeFor(pod, context), notified.get(uid)];
  if (notice) {
    const at = earlier?.ground === notice.ground ? earlier.at : context.now();
    notified.set(uid, { ground: notice.ground, at });
    const due = at + notice.stay;
    return yield* due > context.now() ? context.api.wakeAt(due) : evict(pod, notice, context);
  }
  notified.delete(uid);
  if (earlier?.ground !== "taint" || isDeleting(pod)) return;
  const message = `Cancelling deletion of Pod ${keyOfObject(pod)}`;
  yield* context.api.record(pod, "Normal", "TaintManagerEviction", message);
}

/** Removes pods from nodes whose NoExecute taints they do not tolerate, and ends the pods that have no kubelet to do it. */
export const evictions: Controller = {
  name: "lifecycle.eviction",
  component: "taint-eviction-controller",
  run(context) {
    const notified: Notified = new Map();
    return merge(
      context.changes(Pod).pipe(
        tap(({ type, object }) => type === "delete" && notified.delete(object.metadata.uid)),
        filter(({ object }) => notified.has(object.metadata.uid) || noticeFor(object, context) !== undefined),
        map(keyOf),
      ),
      context.changes(Node).pipe(
        filter(({ type, object, old }) => type !== "update" || object.spec.taints !== old?.spec.taints),
        fanOut(({ key }) => context.cache.lookup(Pod, byNode, key).map(keyOfObject)),
      ),
    ).pipe(
      workQueue(context),
      reconcile(context, Pod, (pod) => sync(pod, notified, context)),
    );
  },
};
