import { isActive, Node, Pod, tolerates } from "@orrery/builtins";
import { keyOfObject, SECOND } from "@orrery/model";
import {
  type Context,
  type Controller,
  keyOf,
  reconcile,
  type Reconcile,
  tolerating,
  workQueue,
} from "@orrery/runtime";
import { filter, map, merge, mergeMap, tap } from "rxjs";
import { byNode } from "./nodes.ts";

/** How long upstream waits to see whether a missing node comes back. */
const QUARANTINE = 40 * SECOND;

interface Notice {
  /** How long the pod may stay. */
  readonly stay: number;
  readonly because: string;
  /** No kubelet is there to end the pod, so it is removed outright. */
  readonly isForced: boolean;
}

function noticeFor(pod: Pod, { cache }: Context): Notice | undefined {
  const { nodeName, tolerations = [] } = pod.spec;
  if (!nodeName) return undefined;
  const node = cache.get(Node, nodeName);
  if (!node) return { stay: QUARANTINE, because: `its node ${nodeName} does not exist`, isForced: true };
  if (!node.spec.taints || !isActive(pod)) return undefined;
  const notices = node.spec.taints
    .filter(({ effect }) => effect === "NoExecute")
    .map((taint) => {
      const toleration = tolerations.find((each) => tolerates(each, taint));
      const stay = toleration ? (toleration.tolerationSeconds ?? Infinity) * SECOND : 0;
      return { stay, because: `its node ${nodeName} has the NoExecute taint ${taint.key}`, isForced: false };
    });
  return notices.filter(({ stay }) => stay < Infinity).toSorted((a, b) => a.stay - b.stay)[0];
}

/** Removes pods from nodes that have a NoExecute taint which they do not tolerate, and from nodes that are gone. */
export const evictions: Controller = {
  name: "lifecycle.eviction",
  run(context) {
    /** When each pod was given notice, by uid. */
    const noticedAt = new Map<string, number>();

    function* sync(pod: Pod): Reconcile {
      const notice = noticeFor(pod, context);
      if (!notice) return void noticedAt.delete(pod.metadata.uid);
      const since = noticedAt.get(pod.metadata.uid) ?? context.now();
      noticedAt.set(pod.metadata.uid, since);
      if (context.now() < since + notice.stay) return yield* context.api.wakeAt(since + notice.stay);
      if (notice.isForced && pod.status.phase !== "Succeeded") {
        yield* context.api.updateStatus(Pod, pod, { ...pod.status, phase: "Failed" }, notice.because);
      }
      const options = notice.isForced ? { gracePeriodSeconds: 0 } : {};
      yield* tolerating("NotFound", context.api.delete(Pod, pod, notice.because, options));
    }

    return merge(
      context.changes(Pod).pipe(
        tap(({ type, object }) => type === "delete" && noticedAt.delete(object.metadata.uid)),
        filter(({ object }) => noticeFor(object, context) !== undefined),
        map(keyOf),
      ),
      context.changes(Node).pipe(
        filter(({ type, object, old }) => type !== "update" || object.spec.taints !== old?.spec.taints),
        mergeMap(({ key }) => context.cache.lookup(Pod, byNode, key).map(keyOfObject)),
      ),
    ).pipe(workQueue(context), reconcile(context, Pod, sync));
  },
};
