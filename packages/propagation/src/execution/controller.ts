// Carries each Work out in its member, and keeps the member's object as the Work has it.
import {
  ApiError,
  type Condition,
  conditionOf,
  describeObject,
  equal,
  hasFinalizer,
  type Index,
  isDeleting,
  isTrue,
  keyAt,
  keyOfObject,
  type KubeObject,
  NO_TERMS,
  timestamp,
  withCondition,
} from "@orrery/model";
import {
  attempt,
  type Change,
  type ClusterView,
  type Context,
  keyOf,
  type Outcome,
  reconcile,
  type Reconcile,
  workQueue,
} from "@orrery/runtime";
import { filter, map, merge, type Observable } from "rxjs";
import { Cluster } from "../api/cluster.ts";
import { TEMPLATE_UID, WORK_FINALIZER } from "../api/marks.ts";
import { type Manifest, manifestsOf, Work } from "../api/work.ts";
import { joined } from "../errors.ts";
import { isClusterReady, isGivenUp, memberOf, usableMember } from "../members/connection.ts";
import { isInCharge, leavesAnHeir, takesOver } from "../migration/twins.ts";
import { kindIn } from "../references.ts";
import { clusterNameOf } from "../sites.ts";
import { applied, dispatching } from "./conditions.ts";
import { put, withdraw } from "./member-object.ts";
import { watchMembers, worksFor } from "./member-watch.ts";

const EXECUTION = "propagation.execution";

/** What a refused manifest may have been waiting for. For anything else it waits out its backoff. */
const PREREQUISITES = new Set(["namespaces", "serviceaccounts", "customresourcedefinitions.apiextensions.k8s.io"]);

const failedBySpace: Index<Work> = ({ metadata, status = {} }) =>
  conditionOf(status, "Applied")?.status === "False" ? [metadata.namespace ?? ""] : NO_TERMS;

const content = (object: KubeObject) => {
  const { labels, annotations } = object.metadata;
  return { ...object, metadata: { labels, annotations }, status: undefined };
};

/** Neither a change of status nor the hub's own write is drift. */
const isDrift = ({ type, writer, object, old }: Change): boolean =>
  type === "delete" || (writer !== EXECUTION && !(old && equal(content(old), content(object))));

const isNewOrder = (change: Change<Work>): boolean =>
  change.object.metadata.generation !== change.old?.metadata.generation ||
  isDeleting(change.object) ||
  takesOver(change);

function* setConditions(work: Work, conditions: readonly Condition[], context: Context): Reconcile {
  // The Work's status may have moved on while the member was being written to.
  const latest = context.cache.get(Work, keyOfObject(work));
  if (latest?.metadata.uid !== work.metadata.uid) return;
  const lastTransitionTime = timestamp(context.now());
  const before = latest.status?.conditions ?? [];
  const after = conditions.reduce((all, next) => withCondition(all, { ...next, lastTransitionTime }), before);
  if (equal(before, after)) return;
  const because = conditions.map(({ reason }) => reason).join(", ");
  yield* context.api.updateStatus(Work, latest, { ...latest.status, conditions: after }, because);
}

function* tellTemplate(manifest: Manifest, cluster: string, error: ApiError | undefined, context: Context): Reconcile {
  const { namespace = "", name, annotations } = manifest.metadata;
  const kind = kindIn(context, manifest);
  const template = kind && context.cache.get(kind, keyAt(manifest.metadata));
  if (!template || template.metadata.uid !== annotations?.[TEMPLATE_UID]) return;
  if (error) {
    const message = `Failed to create or update resource(${keyOfObject(template)}) in member cluster(${cluster}): ${error.message}`;
    yield* context.api.record(template, "Warning", "SyncFailed", message);
  } else {
    const message = `Successfully applied resource(${namespace}/${name}) to cluster ${cluster}`;
    yield* context.api.record(template, "Normal", "SyncSucceed", message);
  }
}

/** Returns the refusals. */
function* dispatch(work: Work, member: ClusterView, context: Context): Reconcile<ApiError[]> {
  const cluster = clusterNameOf(work);
  const errors: ApiError[] = [];
  let isNews = !isTrue(work.status ?? {}, "Applied");
  for (const manifest of manifestsOf(work)) {
    const result = yield* attempt(put(manifest, member, cluster, `${describeObject(work)} asks for it`));
    const error = result instanceof ApiError ? result : undefined;
    if (error?.status.reason === "Conflict") throw error;
    if (error) errors.push(error);
    isNews ||= result !== false;
    if (isNews) yield* tellTemplate(manifest, cluster, error, context);
  }
  const subject = `work(${keyOfObject(work)}) to cluster(${cluster})`;
  if (errors.length > 0) {
    yield* context.api.record(work, "Warning", "SyncFailed", `Failed to sync ${subject}, err: ${joined(errors)}`);
  } else if (isNews) {
    yield* context.api.record(work, "Normal", "SyncSucceed", `Sync ${subject} successful.`);
  }
  return errors;
}

function* finalize(work: Work, cluster: Cluster | undefined, context: Context): Reconcile {
  if (!hasFinalizer(work, WORK_FINALIZER)) return;
  if (leavesAnHeir(work, context.cache)) {
    return yield* context.api.removeFinalizer(Work, work, WORK_FINALIZER, "another Work has its object now");
  }
  const member = usableMember(cluster, context);
  if (member) {
    const preserve = work.spec.preserveResourcesOnDeletion ?? false;
    for (const manifest of manifestsOf(work))
      yield* withdraw(manifest, member, preserve, `${describeObject(work)} is deleted`);
  } else if (!isGivenUp(cluster, context)) {
    // The Work lingers until the member is back.
    return;
  }
  const because = member ? "the member has been cleaned up" : "the member has left";
  yield* context.api.removeFinalizer(Work, work, WORK_FINALIZER, because);
}

function* sync(work: Work, context: Context): Reconcile {
  const cluster = context.cache.get(Cluster, clusterNameOf(work));
  if (isDeleting(work)) return yield* finalize(work, cluster, context);
  if (!cluster || !isInCharge(work, context.cache)) return;

  const isSuspended = work.spec.suspendDispatching ?? false;
  const state = dispatching(isSuspended);
  const isNews = conditionOf(work.status ?? {}, state.type)?.status !== state.status;
  // A member that has only just been cut off still counts as ready: the attempt is made, and fails.
  const member = !isSuspended && isClusterReady(cluster) ? memberOf(cluster, context) : undefined;
  const errors = member && (yield* dispatch(work, member, context));
  yield* setConditions(work, errors ? [state, applied(manifestsOf(work).length, errors)] : [state], context);
  if (isNews) yield* context.api.record(work, "Normal", "WorkDispatching", state.message);
  if (errors?.[0]) throw errors[0];
}

export function run(context: Context): Observable<Outcome> {
  const concerned = (change: Change, space: string): Work[] => {
    const named = worksFor(context, space, change.object);
    const drifted = named.length > 0 && isDrift(change) ? named : [];
    const mayUnblock = change.type !== "delete" && PREREQUISITES.has(change.resource);
    return mayUnblock ? [...drifted, ...context.cache.lookup(Work, failedBySpace, space)] : drifted;
  };
  return merge(context.changes(Work).pipe(filter(isNewOrder), map(keyOf)), watchMembers(context, concerned)).pipe(
    workQueue(context),
    reconcile(context, Work, sync),
  );
}
