// One way to pass every stage. To try it, name this file under `plugins` in grade.yaml.
import {
  byController,
  controllerReference,
  isActive,
  isDeleting,
  keyAt,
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

/** On a ReplicaSet: the name of the pod that we last set out to create. Unlike our memory, it survives a crash. */
const LAST_POD = "example.com/last-pod";

function podFor(set: ReplicaSet, name: string) {
  const { metadata, spec } = set.spec.template;
  const ownerReferences = [controllerReference(set)];
  return { metadata: { ...metadata, name, namespace: set.metadata.namespace, ownerReferences }, spec };
}

/** Stage 3: a pod that exists and is not in the cache means that our count is too low. Its event will wake us. */
function* isCacheBehind(set: ReplicaSet, { api, cache }: Context): Reconcile<boolean> {
  const name = set.metadata.annotations?.[LAST_POD];
  if (name === undefined) return false;
  const address = { namespace: set.metadata.namespace, name };
  return !cache.get(Pod, keyAt(address)) && (yield* api.get(Pod, address)) !== undefined;
}

/** Stage 3: writes the name down first. If our copy of the ReplicaSet lacks an earlier note, that is a conflict. */
function* addPod(set: ReplicaSet, { api }: Context, because: string): Reconcile {
  const name = `${set.metadata.name}-${set.metadata.resourceVersion}`;
  const annotations = { ...set.metadata.annotations, [LAST_POD]: name };
  yield* api.update(ReplicaSet, { ...set, metadata: { ...set.metadata, annotations } }, `is about to create ${name}`);
  yield* api.create(Pod, podFor(set, name), because);
}

/** Stage 1: nothing is caught. An error ends the reconcile, and the work queue tries it again. */
function* sync(set: ReplicaSet, context: Context): Reconcile {
  if (isDeleting(set)) return;
  const { replicas } = set.spec;
  // Count first: the cache may move on while `isCacheBehind` waits for its answer.
  const pods = context.cache.lookup(Pod, byController, set.metadata.uid).filter(isActive);
  const because = `wants ${replicas}, sees ${pods.length}`;

  if (pods.length < replicas && !(yield* isCacheBehind(set, context))) yield* addPod(set, context, because);

  // Stage 2: the same pods give the same victim, so a stale cache only makes us delete one pod twice.
  const victim = pods.toSorted((a, b) => (a.metadata.name < b.metadata.name ? -1 : 1))[replicas];
  if (victim) yield* context.api.delete(Pod, victim, because);
}

function run(context: Context) {
  return merge(
    context.changes(ReplicaSet).pipe(map(keyOf)),
    context.changes(Pod).pipe(mergeMap(ownerKeys(ReplicaSet))),
  ).pipe(workQueue(context), reconcile(context, ReplicaSet, sync));
}

export default { name: "my-replicaset", controllers: [{ name: "replicaset", run }] } satisfies Extension;
