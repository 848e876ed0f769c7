// A ReplicaSet controller that passes `orrery run grade.yaml`, and has three bugs. README.md tells how to find them.
import {
  byController,
  controllerReference,
  isActive,
  isDeleting,
  keyOf,
  ownerKeys,
  type Context,
  type Extension,
  Pod,
  reconcile,
  type Reconcile,
  ReplicaSet,
  workQueue,
} from "orrery";
import { map, merge, mergeMap } from "rxjs";

function podFor(set: ReplicaSet) {
  const { name, namespace } = set.metadata;
  const { metadata, spec } = set.spec.template;
  const ownerReferences = [controllerReference(set)];
  return { metadata: { ...metadata, generateName: `${name}-`, namespace, ownerReferences }, spec };
}

/** Makes one write at most. The change that it causes brings the next reconcile. */
function* sync(set: ReplicaSet, context: Context): Reconcile {
  if (isDeleting(set)) return;
  const { api, cache } = context;
  const { replicas } = set.spec;
  const pods = cache.lookup(Pod, byController, set.metadata.uid).filter(isActive);
  const because = `wants ${replicas}, sees ${pods.length}`;

  try {
    if (pods.length < replicas) yield* api.create(Pod, podFor(set), because);
    if (pods.length > replicas) {
      // One pod is as good as another.
      const victim = pods[Number(context.random("victim").text("0123456789", 4)) % pods.length];
      if (victim) yield* api.delete(Pod, victim, because);
    }
  } catch {
    // A failed request is no reason to crash.
  }
}

/** Looks at a ReplicaSet whenever it, or one of its pods, has changed. */
function run(context: Context) {
  return merge(
    context.changes(ReplicaSet).pipe(map(keyOf)),
    context.changes(Pod).pipe(mergeMap(ownerKeys(ReplicaSet))),
  ).pipe(workQueue(context), reconcile(context, ReplicaSet, sync));
}

export default { name: "my-replicaset", controllers: [{ name: "replicaset", run }] } satisfies Extension;
