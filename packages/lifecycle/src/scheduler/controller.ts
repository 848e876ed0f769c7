import { type Demand, demandOf, isActive, isFinished, Node, NOT_READY_TAINT, pinnedNames, Pod } from "@orrery/builtins";
import { conditionOf, type Key, keyOfObject, MINUTE, timestamp, withCondition } from "@orrery/model";
import { type Change, type Context, type Controller, reconcile, type Reconcile, workQueue } from "@orrery/runtime";
import { auditTime, filter, merge, mergeAll, mergeMap, Subject } from "rxjs";
import { misfitOf } from "./fit.ts";
import { type Candidate, Ledger } from "./ledger.ts";
import { Picker } from "./picker.ts";
import { type Refusal, refusalOf } from "./refusal.ts";
import { WaitingRoom } from "./waiting-room.ts";

const NAME = "default-scheduler";

/** After a change to the nodes, the counts in a waiting pod's message may be out of date for this long, as upstream's are. */
const REFRESH_TIME = 5 * MINUTE;

const needsNode = (pod: Pod): boolean =>
  !pod.spec.nodeName && pod.spec.schedulerName === NAME && !pod.spec.schedulingGates && isActive(pod);

function* markUnschedulable(pod: Pod, { message }: Refusal, context: Context): Reconcile {
  if (pod.spec.priority && pod.spec.preemptionPolicy !== "Never")
    context.notSimulated(pod, "preemption is not simulated: a pod of high priority evicts no other");
  if (conditionOf(pod.status, "PodScheduled")?.message === message) return;
  const conditions = withCondition(pod.status.conditions, {
    type: "PodScheduled",
    observedGeneration: pod.metadata.generation,
    status: "False",
    lastTransitionTime: timestamp(context.now()),
    reason: "Unschedulable",
    message,
  });
  yield* context.api.updateStatus(Pod, pod, { ...pod.status, conditions }, "no node fits");
  yield* context.api.record(pod, "Warning", "FailedScheduling", message, "Scheduling");
}

/** Binds each pod to the node that fits it and has the fewest pods, or says why none fits. */
export const scheduler: Controller = {
  name: "lifecycle.scheduler",
  fieldManager: "kube-scheduler",
  component: NAME,
  run(context) {
    const { api, cache } = context;
    const [ledger, picker, waiting] = [new Ledger(), new Picker(), new WaitingRoom()];
    /** Waiting pods take turns: each try calls up the next. */
    const turns = new Subject<Key[]>();

    function release(pod: Pod): void {
      const freed = ledger.remove(pod);
      if (freed) waiting.raiseHopes((spec, demand) => !misfitOf(freed, spec, demand));
    }

    function onPod({ type, key, object: pod }: Change<Pod>): Key[] {
      if (type !== "delete" && needsNode(pod)) return [key];
      waiting.leave(key);
      const nodeName = type === "delete" || isFinished(pod) ? undefined : pod.spec.nodeName;
      if (nodeName !== ledger.nodeOf(pod)) {
        release(pod);
        if (nodeName) ledger.place(pod, nodeName);
      }
      return waiting.next();
    }

    function onNode({ type, key, object: node }: Change<Node>): Key[] {
      ledger.setNode(key, type === "delete" ? undefined : node);
      const changed = ledger.candidate(key);
      // A node that is still coming up is news only to the pods that can use it already.
      const isComingUp = changed && node.spec.taints?.some((taint) => taint.key === NOT_READY_TAINT);
      waiting.raiseHopes((spec, demand) => !isComingUp || !misfitOf(changed, spec, demand));
      return waiting.next();
    }

    function decide({ spec }: Pod, demand: Demand): Candidate | Refusal {
      const known = waiting.refusalFor(spec, demand);
      if (known?.version === ledger.version) return known;
      const candidates = pinnedNames(spec)?.flatMap((name) => ledger.candidate(name) ?? []) ?? ledger.candidates;
      const choice = picker.pick(candidates, spec, demand);
      return Array.isArray(choice) ? refusalOf(choice, spec, ledger) : choice;
    }

    function* bind(pod: Pod, name: string, demand: Demand): Reconcile {
      const key = keyOfObject(pod);
      // The place is taken before the binding is sent, or the next pod would be offered it too.
      ledger.place(pod, name, demand);
      waiting.leave(key);
      turns.next(waiting.next());
      const binding = { metadata: { name: pod.metadata.name, uid: pod.metadata.uid }, target: { kind: "Node", name } };
      try {
        yield* api.post(Pod, pod, "binding", binding, `${name} fits and has the fewest pods`);
      } catch (error) {
        if (!cache.get(Pod, key)?.spec.nodeName) release(pod);
        turns.next(waiting.next());
        throw error;
      }
      yield* api.record(pod, "Normal", "Scheduled", `Successfully assigned ${key} to ${name}`, "Binding");
    }

    function* sync(pod: Pod): Reconcile {
      if (!needsNode(pod) || ledger.nodeOf(pod)) return;
      const demand = demandOf(pod.spec);
      const decision = decide(pod, demand);
      if ("node" in decision) return yield* bind(pod, decision.node.metadata.name, demand);
      turns.next([...waiting.enter(pod, demand, decision), ...waiting.next()]);
      yield* markUnschedulable(pod, decision, context);
    }

    return merge(
      context.changes(Pod).pipe(mergeMap(onPod)),
      context.changes(Node).pipe(mergeMap(onNode)),
      turns.pipe(mergeAll()),
      context.changes(Node).pipe(
        filter(() => !waiting.isEmpty),
        auditTime(REFRESH_TIME, context.host.kernel),
        mergeMap(() => waiting.keys),
      ),
    ).pipe(workQueue(context), reconcile(context, Pod, sync));
  },
};
