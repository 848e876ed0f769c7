import {
  ApiError,
  describeObject,
  groupBy,
  hasFinalizer,
  isDeleting,
  keyOfObject,
  type KubeObject,
  own,
} from "@orrery/model";
import { attempt, type Context, type Reconcile, tolerating } from "@orrery/runtime";
import { Cluster } from "../api/cluster.ts";
import { CONFLICT_RESOLUTION, type Marked, type Marks, TEMPLATE_GENERATION } from "../api/marks.ts";
import { type Binding, type Manifest, Work } from "../api/work.ts";
import { joined } from "../errors.ts";
import { isInCharge, leavesAnHeir } from "../migration/twins.ts";
import { kindIn } from "../references.ts";
import { executionSpace } from "../sites.ts";
import { asManifest, withMarks } from "./manifest.ts";
import { evictionsOf, expectedClusters, isSuspended, resizer, targetsOf } from "./targets.ts";
import { overridden, writeWork } from "./write.ts";

type WorksBySpace = ReadonlyMap<string | undefined, readonly Work[]>;

/** How a Work, and the object in it, name their binding. */
function marksOf(form: Marked<Binding>, { metadata: { name, namespace } }: Binding, id: string): Marks {
  return {
    labels: { [form.idLabel]: id },
    annotations: { [form.nameAnnotation]: name, ...(namespace && { [form.namespaceAnnotation]: namespace }) },
  };
}

/** The object's own annotation outranks the policy. */
function conflictResolutionOf({ metadata }: Manifest, binding: Binding): string {
  const asked = own(metadata.annotations, CONFLICT_RESOLUTION);
  if (asked === "abort" || asked === "overwrite") return asked;
  return binding.spec.conflictResolution === "Overwrite" ? "overwrite" : "abort";
}

function* templateOf({ spec: { resource } }: Binding, context: Context): Reconcile<KubeObject | undefined> {
  const kind = kindIn(context, resource);
  return kind && (yield* context.api.get(kind, resource));
}

function* deleteWorks(works: readonly Work[], because: string, { api }: Context): Reconcile {
  for (const work of works) if (!isDeleting(work)) yield* tolerating("NotFound", api.delete(Work, work, because));
}

/** What is the same for every cluster of a binding. */
interface Sending {
  readonly binding: Binding;
  readonly template: KubeObject;
  readonly marks: Marks;
  readonly works: WorksBySpace;
}

function* writeFor(
  name: string,
  resized: Manifest,
  { binding, template, marks, works }: Sending,
  context: Context,
): Reconcile {
  const { generation } = template.metadata;
  const version = generation ? { [TEMPLATE_GENERATION]: String(generation) } : undefined;
  const objectMarks = { labels: marks.labels, annotations: { ...marks.annotations, ...version } };
  const cluster = context.cache.get(Cluster, name);
  if (!cluster) throw ApiError.notFound(Cluster, name);
  const { object, annotations } = yield* overridden(resized, template, cluster, context);
  const resolution = { [CONFLICT_RESOLUTION]: conflictResolutionOf(object, binding) };
  const delivery = {
    template,
    cluster: name,
    object: withMarks(object, objectMarks),
    marks: { labels: marks.labels, annotations: { ...marks.annotations, ...resolution, ...annotations } },
    options: {
      suspendDispatching: isSuspended(binding, name),
      preserveResourcesOnDeletion: binding.spec.preserveResourcesOnDeletion ?? false,
    },
    because: `${describeObject(binding)} sends ${describeObject(template)} to ${name}`,
  };
  yield* writeWork(delivery, works.get(executionSpace(name)) ?? [], context);
}

/** One cluster's failure keeps no other from its Work. */
function* writeWorks(sending: Sending, context: Context): Reconcile<ApiError[]> {
  const { binding, template } = sending;
  const resize = resizer(asManifest(template), binding);
  const errors: ApiError[] = [];
  for (const target of targetsOf(binding)) {
    const result = yield* attempt(writeFor(target.name, resize(target), sending, context));
    if (result instanceof ApiError) errors.push(result);
  }
  return errors;
}

function* report(binding: Binding, template: KubeObject, errors: readonly ApiError[], { api }: Context): Reconcile {
  const [type, reason, message] =
    errors.length === 0
      ? (["Normal", "SyncWorkSucceed", `Sync work of ${binding.kind}(${keyOfObject(binding)}) successful.`] as const)
      : (["Warning", "SyncWorkFailed", joined(errors)] as const);
  for (const about of [binding, template]) yield* api.record(about, type, reason, message);
}

export function* syncBinding(form: Marked<Binding>, binding: Binding, context: Context): Reconcile {
  // Only a binding that admission has never seen could lack its id.
  const id = binding.metadata.labels?.[form.idLabel] ?? binding.metadata.uid;
  const works = context.cache.lookup(Work, form.byId, id);
  if (isDeleting(binding)) {
    const isReplaced = leavesAnHeir(binding, context.cache);
    if (!isReplaced) yield* deleteWorks(works, `${describeObject(binding)} is being deleted`, context);
    if (!hasFinalizer(binding, form.finalizer)) return;
    const because = isReplaced ? "another binding has its Works now" : "its Works have been told to go";
    return yield* context.api.removeFinalizer(form.kind, binding, form.finalizer, because);
  }
  if (!isInCharge(binding, context.cache)) return;

  const { abrupt } = evictionsOf(binding);
  const kept = new Set([...expectedClusters(binding)].map(executionSpace));
  const orphans = works.filter(({ metadata }) => !kept.has(metadata.namespace ?? ""));
  yield* deleteWorks(orphans, `${describeObject(binding)} no longer lists its cluster`, context);
  // What must never run twice has to be gone from the old cluster first. The end of that Work brings us back.
  if (orphans.some(({ metadata }) => abrupt.some((name) => executionSpace(name) === metadata.namespace))) return;

  const template = yield* templateOf(binding, context);
  if (!template) return;
  const bySpace = groupBy(works, ({ metadata }) => metadata.namespace);
  const errors = yield* writeWorks({ binding, template, marks: marksOf(form, binding, id), works: bySpace }, context);
  const conflict = errors.find((error) => ApiError.is(error, "Conflict"));
  if (conflict) throw conflict;
  yield* report(binding, template, errors, context);
  if (errors[0]) throw errors[0];
}
