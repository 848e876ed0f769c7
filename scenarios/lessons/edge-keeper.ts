// For the lesson on level and edge triggering: a controller that is wrong on purpose.
import { type Context, type Extension, keyOf, Pod, reconcileKeys, workQueue } from "orrery";
import { filter, map, tap } from "rxjs";

/** Edge-triggered: it acts on the news that a pod was deleted, and never asks how many there are. */
function replaceOnDelete(context: Context) {
  const lost = new Map<string, Pod>();

  function* replace(key: string) {
    const pod = lost.get(key);
    if (!pod) return;
    const { name, namespace, labels } = pod.metadata;
    const metadata = { generateName: "edge-", namespace, labels };
    yield* context.api.create(Pod, { metadata, spec: pod.spec }, `heard that ${name} was deleted`);
  }

  return context.changes(Pod).pipe(
    filter(({ type, object }) => type === "delete" && object.metadata.labels?.app === "edge"),
    tap(({ key, object }) => lost.set(key, object)),
    map(keyOf),
    workQueue(context),
    reconcileKeys(context, replace),
  );
}

export default {
  name: "edge-keeper",
  controllers: [{ name: "edge-keeper", run: replaceOnDelete }],
} satisfies Extension;
