import {
  ApiError,
  type Draft,
  equal,
  isDeleting,
  keyAt,
  keyOfObject,
  type KubeObject,
  type OwnerReference,
} from "@orrery/model";
import { attempt, type Context, type Reconcile } from "@orrery/runtime";
import type { Cluster } from "../api/cluster.ts";
import { type Marks, WORK_FINALIZER, WORK_ID } from "../api/marks.ts";
import type { OverridePolicy } from "../api/policy.ts";
import { type Manifest, manifestsOf, Work } from "../api/work.ts";
import { collisionMark, freeName } from "../free-name.ts";
import { isInCharge } from "../migration/twins.ts";
import { overrideAnnotations } from "../overrides/annotations.ts";
import { override } from "../overrides/policies.ts";
import { executionSpace, identityOf, workSite } from "../sites.ts";
import { manifestOf, withMarks } from "./manifest.ts";

/** What one cluster is to get of one template. */
export interface Delivery {
  readonly template: KubeObject;
  readonly cluster: string;
  readonly object: Manifest;
  /** For the Work. */
  readonly marks: Marks;
  readonly owner?: OwnerReference;
  readonly options: Omit<Work["spec"], "workload">;
  readonly because: string;
}

function overrideMessage({ metadata }: OverridePolicy, cluster: Cluster, outcome: string): string {
  const scope = metadata.namespace ? "" : "cluster ";
  return `Apply ${scope}override policy(${keyAt(metadata)}) for cluster(${cluster.metadata.name}) ${outcome}.`;
}

/** Applies the overrides for a cluster, and tells of each in an Event on the template. */
export function* overridden(
  object: Manifest,
  template: KubeObject,
  cluster: Cluster,
  { cache, api }: Context,
): Reconcile<{ object: Manifest; annotations: Marks["annotations"] }> {
  const { applied, failure, object: result } = override(object, cluster, cache);
  for (const { policy } of applied) {
    yield* api.record(template, "Normal", "ApplyOverridePolicySucceed", overrideMessage(policy, cluster, "succeed"));
  }
  if (!failure) return { object: result, annotations: overrideAnnotations(applied) };
  yield* api.record(
    template,
    "Warning",
    "ApplyOverridePolicyFailed",
    overrideMessage(failure.policy, cluster, "failed"),
  );
  throw ApiError.badRequest(failure.error.message);
}

const carries = (work: Work, object: Manifest): boolean =>
  manifestsOf(work).some((each) => each.metadata && equal(identityOf(each), identityOf(object)));

function specOf({ object, template, options }: Delivery, metadata: Partial<Work["metadata"]>): Work["spec"] {
  return { ...options, workload: { manifests: [manifestOf(object, template, metadata)] } };
}

function* update(work: Work, delivery: Delivery, { api }: Context): Reconcile {
  if (isDeleting(work)) throw ApiError.badRequest(`work ${keyOfObject(work)} is being deleted`);
  // Marks are only ever added, so a Work goes on naming an override that is long gone.
  const marked = withMarks(work, delivery.marks);
  const wanted = { ...marked, spec: specOf(delivery, marked.metadata) };
  if (!equal(wanted, work)) yield* api.update(Work, wanted, delivery.because);
}

function* workAt(key: string, { cache, api }: Context): Reconcile<Work | undefined> {
  // Two templates that come together race in Karmada. Here the first always gets as far as if it had come earlier.
  if (cache.get(Work, key)) yield* api.giveWay();
  return cache.get(Work, key);
}

/**
 * Creates or updates a Work. `owned` are the sender's Works for this cluster: whatever their names, the one that
 * carries the object is kept up. An object that an override renames or moves is another object, and gets another Work.
 */
export function* writeWork(delivery: Delivery, owned: readonly Work[], context: Context): Reconcile {
  const { template, object, marks, owner, because } = delivery;
  const current = owned.find((work) => carries(work, object) && isInCharge(work, context.cache));
  if (current) return yield* update(current, delivery, context);

  const namespace = executionSpace(delivery.cluster);
  const holderOf = (name: string) => workAt(keyAt({ namespace, name }), context);
  const inputs = { ...identityOf(object), cluster: delivery.cluster };
  const search = { site: workSite, source: template, inputs, holderOf, isOurs: (work: Work) => carries(work, object) };
  const { naming, holder, settle } = yield* freeName(search, context);
  if (holder) {
    settle();
    // Karmada does not ask whose a Work is: if the scheme has no other name, the one that has this is overwritten.
    return yield* update(holder, delivery, context);
  }

  const id = context.random(`work ${namespace} ${template.metadata.uid}`).uuid();
  const metadata = {
    ...naming.metadata,
    namespace,
    labels: { ...marks.labels, [WORK_ID]: id },
    annotations: naming.collisionCount > 0 ? { ...marks.annotations, ...collisionMark(naming) } : marks.annotations,
    ownerReferences: owner && [owner],
    finalizers: [WORK_FINALIZER],
  };
  const draft = { metadata, spec: specOf(delivery, metadata) } as Draft<Work>;
  const created = yield* attempt(context.api.create(Work, draft, because, naming));
  if (ApiError.is(created, "AlreadyExists")) throw ApiError.conflict(Work, metadata.name, "it was created meanwhile");
  settle();
  if (created instanceof ApiError) throw created;
}
