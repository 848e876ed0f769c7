// From the binding to its template.
import { conditionOf, describeObject, equal, isDeleting, keyAt, timestamp } from "@orrery/model";
import { type Context, keyOf, reconcile, type Reconcile, tolerating, workQueue } from "@orrery/runtime";
import { map, merge } from "rxjs";
import { BINDINGS } from "../api/marks.ts";
import type { Binding } from "../api/work.ts";
import { isInCharge } from "../migration/twins.ts";
import { kindIn } from "../references.ts";
import { expectedClusters } from "../works/targets.ts";
import type { Report } from "./rule.ts";
import { ruleFor } from "./rules.ts";

/** A member whose Work is still to come counts too, or a Job could be complete before it had started there. */
function reportsOf(binding: Binding): Report[] {
  const items = binding.status?.aggregatedStatus ?? [];
  const silent = expectedClusters(binding);
  for (const { clusterName } of items) silent.delete(clusterName);
  return [...items, ...[...silent].map((clusterName) => ({ clusterName }))];
}

function* sync(binding: Binding, context: Context): Reconcile {
  const { resource } = binding.spec;
  const rule = ruleFor(resource);
  if (!rule.summarize || isDeleting(binding) || !conditionOf(binding.status ?? {}, "FullyApplied")) return;
  if (!isInCharge(binding, context.cache)) return;
  const kind = kindIn(context, resource);
  const template = kind && context.cache.get(kind, keyAt(resource));
  if (!kind || !template || template.metadata.uid !== resource.uid) return;

  const status = rule.summarize(template, reportsOf(binding), timestamp(context.now()));
  if (!status || equal(status, template.status)) return;
  const because = `it sums up the members of ${describeObject(binding)}`;
  const updated = yield* tolerating("NotFound", context.api.updateStatus(kind, template, status, because));
  if (!updated || updated.metadata.resourceVersion === template.metadata.resourceVersion) return;
  const message = `Update Resource(${resource.kind}/${resource.namespace ?? ""}/${resource.name}) with AggregatedStatus successfully.`;
  yield* context.api.record(updated, "Normal", "AggregateStatusSucceed", message);
}

export const summarizeBindings = (context: Context) =>
  merge(
    ...Object.values(BINDINGS).map(({ kind }) =>
      context.changes(kind).pipe(map(keyOf), workQueue(context), reconcile(context, kind, sync)),
    ),
  );
