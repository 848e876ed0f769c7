import { isFinished, Node, Pod } from "@orrery/builtins";
import { conditionOf, isDeleting, type Key, keyOfObject, timestamp, withCondition } from "@orrery/model";
import { type Change, type Context, type Controller, reconcile, type Reconcile, workQueue } from "@orrery/runtime";
import { merge, mergeMap } from "rxjs";
import { demandOf } from "./demand.ts";
import { explain } from "./fit.ts";
import { Ledger } from "./ledger.ts";
import { Picker } from "./picker.ts";

const NAME = "default-scheduler";

const needsNode = (pod: Pod): boolean =>
  !pod.spec.nodeName &&
  pod.spec.schedulerName === NAME &&
  !pod.spec.schedulingGates &&
  !isDeleting(pod) &&
  !isFinished(pod);

function* markUnschedulable(pod: Pod, message: string, context: Context): Reconcile {
  if (pod.spec.priority)
    context.notSimulated(pod, "preemption is not simulated: a pod of high priority waits like any other");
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

export const scheduler: Controller = {
  name: "lifecycle.scheduler",
  component: NAME,
  run(context) {
    const { api } = context;
    const [ledger, picker] = [new Ledger(), new Picker()];
    /** Pods that fit nowhere. They are tried again when a node changes or a pod makes room, and never on a timer. */
    const parked = new Set<Key>();

    function unpark(): Key[] {
      const keys = [...parked];
      parked.clear();
      return keys;
    }

    function onPod({ type, key, object: pod }: Change<Pod>): Key[] {
      if (type === "delete" || isFinished(pod)) {
        parked.delete(key);
        return ledger.remove(pod) ? unpark() : [];
      }
      if (pod.spec.nodeName) ledger.place(pod, pod.spec.nodeName);
      return needsNode(pod) ? [key] : [];
    }

    function onNode({ type, key, object }: Change<Node>): Key[] {
      ledger.setNode(key, type === "delete" ? undefined : object);
      return unpark();
    }

    function* sync(pod: Pod): Reconcile {
      if (!needsNode(pod)) return;
      const demand = demandOf(pod.spec);
      const choice = picker.pick(ledger.candidates, pod.spec, demand);
      if (Array.isArray(choice)) {
        parked.add(keyOfObject(pod));
        return yield* markUnschedulable(pod, explain(choice), context);
      }
      const { name } = choice.node.metadata;
      // The place is taken before the binding is sent, or the next pod would be offered it too.
      ledger.place(pod, name, demand);
      try {
        const binding = {
          metadata: { name: pod.metadata.name, uid: pod.metadata.uid },
          target: { kind: "Node", name },
        };
        yield* api.post(Pod, pod, "binding", binding, `${name} fits and has the fewest pods`);
      } catch (error) {
        ledger.remove(pod);
        throw error;
      }
      yield* api.record(pod, "Normal", "Scheduled", `Successfully assigned ${keyOfObject(pod)} to ${name}`, "Binding");
    }

    return merge(context.changes(Pod).pipe(mergeMap(onPod)), context.changes(Node).pipe(mergeMap(onNode))).pipe(
      workQueue(context),
      reconcile(context, Pod, sync),
    );
  },
};
