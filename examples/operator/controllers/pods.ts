// Keeps as many pods as a Database asks for. The flaw: acting on a stale cache.
import { byController, Pod, tolerating } from "orrery";
import { childOf, ensure, watching } from "../children.ts";

const spec = { containers: [{ name: "postgres", image: "postgres:17" }] };

export const flawed = watching([Pod], function* (database, { cache, api }) {
  const { replicas } = database.spec;
  // The cache may not show the pods of the last reconcile yet. Then they are made again.
  const pods = cache.lookup(Pod, byController, database.metadata.uid);
  const because = `wants ${replicas}, sees ${pods.length}`;
  const { name: generateName, ...metadata } = childOf(database, "");

  for (let count = pods.length; count < replicas; count++) {
    yield* api.create(Pod, { metadata: { ...metadata, generateName }, spec }, because);
  }
  for (const pod of pods.slice(replicas)) yield* tolerating("NotFound", api.delete(Pod, pod, because));
});

export const mended = watching([Pod], function* (database, context) {
  const { cache, api } = context;
  // Each pod has a name of its own, so the API server refuses a second one.
  const wanted = Array.from({ length: database.spec.replicas }, (_, index) => childOf(database, String(index)));

  for (const metadata of wanted) yield* ensure(Pod, { metadata, spec }, context);
  for (const pod of cache.lookup(Pod, byController, database.metadata.uid)) {
    if (wanted.some(({ name }) => name === pod.metadata.name)) continue;
    yield* tolerating("NotFound", api.delete(Pod, pod, `wants only ${wanted.length}`));
  }
});
