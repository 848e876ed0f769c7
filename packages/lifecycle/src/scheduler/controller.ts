import { type Demand, demandOf, isActive, isFinished, Node, NOT_READY_TAINT, pinnedNames, Pod } from "@orrery/builtins";
import { conditionOf, type Key, keyOfObject, MINUTE, timestamp, withCondition } from "@orrery/model";
import {
  type Change,
  type Context,
  type Controller,
  fanOut,
  type Reconcile,
  reconcile,
  workQueue,
} from "@orrery/runtime";
import { auditTime, filter, merge, Subject } from "rxjs";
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

/** What the scheduler knows of one cluster, and what it does with that. */
class Placer {
  readonly #ledger = new Ledger();
  readonly #picker = new Picker();
  readonly waiting = new WaitingRoom();
  /** Waiting pods take turns: each try calls up the next. */
  readonly turns = new Subject<Key[]>();

  constructor(readonly context: Context) {}

  #release(pod: Pod): void {
    const freed = this.#ledger.remove(pod);
    if (freed) this.waiting.raiseHopes((spec, demand) => !misfitOf(freed, spec, demand));
  }

  onPod({ type, key, object: pod }: Change<Pod>): Key[] {
    if (type !== "delete" && needsNode(pod)) return [key];
    this.waiting.leave(key);
    const nodeName = type === "delete" || isFinished(pod) ? undefined : pod.spec.nodeName;
    if (nodeName !== this.#ledger.nodeOf(pod)) {
      this.#release(pod);
      if (nodeName) this.#ledger.place(pod, nodeName);
    }
    return this.waiting.next();
  }

  onNode({ type, key, object: node }: Change<Node>): Key[] {
    this.#ledger.setNode(key, type === "delete" ? undefined : node);
    const changed = this.#ledger.candidate(key);
    // A node that is still coming up is news only to the pods that can use it already.
    const isComingUp = changed && node.spec.taints?.some((taint) => taint.key === NOT_READY_TAINT);
    this.waiting.raiseHopes((spec, demand) => !isComingUp || !misfitOf(changed, spec, demand));
    return this.waiting.next();
  }

  #decide({ spec }: Pod, demand: Demand): Candidate | Refusal {
    const known = this.waiting.refusalFor(spec, demand);
    if (known?.version === this.#ledger.version) return known;
    const candidates =
      pinnedNames(spec)?.flatMap((name) => this.#ledger.candidate(name) ?? []) ?? this.#ledger.candidates;
    const choice = this.#picker.pick(candidates, spec, demand);
    return Array.isArray(choice) ? refusalOf(choice, spec, this.#ledger) : choice;
  }

  *#bind(pod: Pod, name: string, demand: Demand): Reconcile {
    const key = keyOfObject(pod);
    // The place is taken before the binding is sent, or the next pod would be offered it too.
    this.#ledger.place(pod, name, demand);
    this.waiting.leave(key);
    this.turns.next(this.waiting.next());
    const binding = { metadata: { name: pod.metadata.name, uid: pod.metadata.uid }, target: { kind: "Node", name } };
    try {
      yield* this.context.api.post(Pod, pod, "binding", binding, `${name} fits and has the fewest pods`);
    } catch (error) {
      if (!this.context.cache.get(Pod, key)?.spec.nodeName) this.#release(pod);
      this.turns.next(this.waiting.next());
      throw error;
    }
    yield* this.context.api.record(pod, "Normal", "Scheduled", `Successfully assigned ${key} to ${name}`, "Binding");
  }

  *sync(pod: Pod): Reconcile {
    if (!needsNode(pod) || this.#ledger.nodeOf(pod)) return;
    const demand = demandOf(pod.spec);
    const decision = this.#decide(pod, demand);
    if ("node" in decision) return yield* this.#bind(pod, decision.node.metadata.name, demand);
    this.turns.next([...this.waiting.enter(pod, demand, decision), ...this.waiting.next()]);
    yield* markUnschedulable(pod, decision, this.context);
  }
}

/** Binds each pod to the node that fits it and has the fewest pods, or says why none fits. */
export const scheduler: Controller = {
  name: "lifecycle.scheduler",
  fieldManager: "kube-scheduler",
  component: NAME,
  run(context) {
    const placer = new Placer(context);
    const { waiting, turns } = placer;
    return merge(
      context.changes(Pod).pipe(fanOut((change) => placer.onPod(change))),
      context.changes(Node).pipe(fanOut((change) => placer.onNode(change))),
      turns.pipe(fanOut((keys) => keys)),
      context.changes(Node).pipe(
        filter(() => !waiting.isEmpty),
        auditTime(REFRESH_TIME, context.host.kernel),
        fanOut(() => waiting.keys),
      ),
    ).pipe(
      workQueue(context),
      reconcile(context, Pod, (pod) => placer.sync(pod)),
    );
  },
};
