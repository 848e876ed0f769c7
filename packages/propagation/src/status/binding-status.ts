// From the Works to their binding.
import {
  compareText,
  type Condition,
  conditionOf,
  equal,
  isDeleting,
  keyOfObject,
  timestamp,
  withCondition,
} from "@orrery/model";
import { type Change, type Context, fanOut, keyOf, type Reconcile, reconcile, workQueue } from "@orrery/runtime";
import { filter, map, merge } from "rxjs";
import { BINDINGS, type Marked, sharingId } from "../api/marks.ts";
import { type AggregatedStatus, type Binding, Work } from "../api/work.ts";
import { isInCharge, takesOver } from "../migration/twins.ts";
import { clusterNameOf } from "../sites.ts";
import { expectedClusters } from "../works/targets.ts";
import { afterLull } from "./after-lull.ts";

function itemOf(work: Work): AggregatedStatus {
  const clusterName = clusterNameOf(work);
  const applied = conditionOf(work.status ?? {}, "Applied");
  if (applied?.status !== "True") return { clusterName, appliedMessage: applied?.message, health: "Unknown" };
  const { status, health = "Unknown" } = work.status?.manifestStatuses?.[0] ?? {};
  return { clusterName, applied: true, status, health };
}

function fullyApplied(items: readonly AggregatedStatus[], expected: ReadonlySet<string>): Condition {
  const type = "FullyApplied";
  const isWhole = expected.size > 0 && items.length === expected.size;
  return isWhole && items.every(({ clusterName, applied }) => applied && expected.has(clusterName))
    ? { type, status: "True", reason: "FullyAppliedSuccess", message: "All works have been successfully applied" }
    : {
        type,
        status: "False",
        reason: "FullyAppliedFailed",
        message: "Failed to apply all works, see status.aggregatedStatus for details",
      };
}

function* sync({ kind, byId }: Marked<Binding>, binding: Binding, context: Context): Reconcile {
  const { api, cache } = context;
  if (isDeleting(binding) || !isInCharge(binding, cache)) return;
  const works = sharingId(binding, byId, Work, cache).filter((work) => !isDeleting(work) && isInCharge(work, cache));
  const expected = expectedClusters(binding);
  const { status: old = {} } = binding;
  // Until the scheduler has spoken there is nothing to tell, and a write would only get in its way.
  if (works.length === 0 && expected.size === 0 && !old.conditions) return;

  const items = works.map(itemOf).toSorted((a, b) => compareText(a.clusterName, b.clusterName));
  const condition = { ...fullyApplied(items, expected), lastTransitionTime: timestamp(context.now()) };
  const status = {
    ...old,
    aggregatedStatus: items.length > 0 ? items : undefined,
    conditions: withCondition(old.conditions, condition),
  };
  if (equal(status, old)) return;
  const because = `${items.filter(({ applied }) => applied).length} of ${expected.size} Works are applied`;
  yield* api.updateStatus(kind, binding, status, because);
  const message = `Update ${kind.kind}(${keyOfObject(binding)}) with AggregatedStatus successfully.`;
  yield* api.record(binding, "Normal", "AggregateStatusSucceed", message);
}

const needsAggregating = ({ object, old }: Change<Binding>): boolean =>
  object.metadata.generation !== old?.metadata.generation || !conditionOf(object.status ?? {}, "FullyApplied");

/**
 * Each pass reads all the Works, so it waits for a lull among them: a hundred members cost a few passes, not a hundred.
 * Only the binding that a Work names now is told of it: one whose Work another has taken over goes on reporting success.
 */
function aggregate(marks: Marked<Binding>, context: Context) {
  const bindingsOf = ({ object }: Change<Work>) => sharingId(object, marks.byId, marks.kind, context.cache);
  return merge(
    context.changes(marks.kind).pipe(
      filter((change) => needsAggregating(change) || takesOver(change)),
      map(keyOf),
    ),
    context.changes(Work).pipe(fanOut(bindingsOf), map(keyOfObject), afterLull(context)),
  ).pipe(
    workQueue(context),
    reconcile(context, marks.kind, (binding) => sync(marks, binding, context)),
  );
}

export const aggregateWorks = (context: Context) =>
  merge(...Object.values(BINDINGS).map((marks) => aggregate(marks, context)));
