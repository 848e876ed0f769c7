// The changes that reach Machines without a rollout.
import { equal, type KubeObject, type Labels, without, withMetadata } from "@orrery/model";
import { type Context, type Reconcile, tolerating } from "@orrery/runtime";
import { kindAt, LABELS, Machine, type MachineSpec, type Metadata } from "../api/index.ts";
import { referent } from "../references.ts";
import { partRefs } from "./parts.ts";

/** The keys that an owner has handed down, so that those it drops can be told from those that others added. */
const HANDED_DOWN = { labels: "orrery.dev/labels-from-owner", annotations: "orrery.dev/annotations-from-owner" };

const PERMANENT = Object.values(LABELS);

/** An object's labels and annotations, with `given` in place of what its owner gave it before. */
export function handDown(given: Metadata, { labels, annotations }: Metadata = {}): Required<Metadata> {
  const before = (record: string) => annotations?.[record]?.split(",") ?? [];
  const note = (record: string, keys: Labels) =>
    Object.keys(keys).length > 0 && { [record]: Object.keys(keys).toSorted().join(",") };
  const records = Object.values(HANDED_DOWN);
  const givenAnnotations = without(given.annotations, ...records);
  return {
    labels: { ...without(labels, ...before(HANDED_DOWN.labels)), ...given.labels },
    annotations: {
      ...without(annotations, ...before(HANDED_DOWN.annotations), ...records),
      ...givenAnnotations,
      ...note(HANDED_DOWN.labels, without(given.labels, ...PERMANENT)),
      ...note(HANDED_DOWN.annotations, givenAnnotations),
    },
  };
}

/** The same object, if it has what is given already. */
function withHandedDown<T extends KubeObject>(object: T, given: Metadata): T {
  const { labels = {}, annotations = {} } = object.metadata;
  const next = handDown(given, object.metadata);
  return equal(next, { labels, annotations }) ? object : withMetadata(object, next);
}

type InPlaceFields = Pick<MachineSpec, "deletion" | "minReadySeconds" | "readinessGates" | "taints">;

export const inPlaceFields = ({ deletion, minReadySeconds, readinessGates, taints }: InPlaceFields): InPlaceFields => ({
  deletion,
  minReadySeconds,
  readinessGates,
  taints,
});

/** Gives a Machine its owner's present labels, annotations and timeouts. Its parts get the first two. */
export function* syncInPlace(context: Context, machine: Machine, metadata: Metadata, spec: InPlaceFields): Reconcile {
  const { api, catalog } = context;
  const because = "its owner's template has changed in place";
  const labelled = withHandedDown(machine, metadata);
  if (labelled === machine && equal(inPlaceFields(spec), inPlaceFields(machine.spec))) return;
  // The parts go first: once the Machine is in line, nobody looks at them again.
  for (const ref of partRefs(machine.spec)) {
    const [kind, part] = [kindAt(catalog, ref), referent(context, machine, ref)];
    if (kind && part) yield* tolerating("NotFound", api.update(kind, withHandedDown(part, metadata), because));
  }
  yield* tolerating(
    "NotFound",
    api.update(Machine, { ...labelled, spec: { ...machine.spec, ...inPlaceFields(spec) } }, because),
  );
}
