// Others write to the objects of a topology too: providers, autoscalers, people. Cluster API tells its own fields from
// theirs by server-side apply. Here each object records what was last wanted of it, as it does for `kubectl apply`.
import { isRecord, type JsonRecord, type KubeObject, own, type TemplateMeta, without } from "@orrery/model";

export const LAST_APPLIED = "orrery.dev/last-applied-topology";

/** The fields of an object that the topology has a say in. */
export interface Intent {
  readonly apiVersion: string;
  readonly kind: string;
  readonly metadata: TemplateMeta & { readonly name: string };
  readonly spec?: unknown;
}

const asRecord = (value: unknown): JsonRecord => (isRecord(value) ? value : {});

/** `live` with what `next` says, and without what only `last` said. A list is one value. */
export function overlay(live: unknown, next: unknown, last?: unknown): unknown {
  if (next === undefined) {
    if (last === undefined) return live;
    const rest = isRecord(last) && isRecord(live) ? asRecord(overlay(live, {}, last)) : {};
    return Object.keys(rest).length > 0 ? rest : undefined;
  }
  if (!isRecord(next)) return next;
  const sides = [asRecord(live), next, asRecord(last)] as const;
  const entries = [...new Set(sides.flatMap(Object.keys))].map(
    (key) => [key, overlay(own(sides[0], key), own(next, key), own(sides[2], key))] as const,
  );
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export function lastApplied({ metadata }: KubeObject): JsonRecord {
  try {
    return asRecord(JSON.parse(metadata.annotations?.[LAST_APPLIED] ?? "{}"));
  } catch {
    // Anyone can spoil an annotation. The next write replaces it.
    return {};
  }
}

/** The object to write, so that `live`, or a new object, is as intended. */
export function applied(intent: Intent, live?: KubeObject): KubeObject {
  const { labels, annotations, ownerReferences = [] } = intent.metadata;
  // `replicas` is left out, so that a topology which stops naming it leaves the count to an autoscaler as it is.
  const record = JSON.stringify({
    metadata: { labels, annotations },
    spec: without(asRecord(intent.spec), "replicas"),
  });
  const owners = live?.metadata.ownerReferences ?? [];
  const metadata = {
    ...intent.metadata,
    annotations: { ...annotations, [LAST_APPLIED]: record },
    ownerReferences: [...owners, ...ownerReferences.filter(({ uid }) => owners.every((owner) => owner.uid !== uid))],
  };
  return overlay(live, { ...intent, metadata }, live && lastApplied(live)) as KubeObject;
}
