// The ClusterClass controller: a class becomes an owner of its templates, and publishes its variables.
import {
  compareText,
  conditionStatus,
  equal,
  isDeleting,
  keyOfObject,
  timestamp,
  withCondition,
  withMetadata,
} from "@orrery/model";
import { type Context, fanOut, keyOf, type Outcome, type Reconcile, reconcile, workQueue } from "@orrery/runtime";
import { filter, map, merge, type Observable } from "rxjs";
import { ANNOTATIONS, ClusterClass, kindAt, type ObservedCondition } from "../api/index.ts";
import { classesUsing, find, templateRefsOf } from "./blueprint.ts";
import { isTemplate } from "./old-copies.ts";
import { ownerReference } from "./parts.ts";

type Status = NonNullable<ClusterClass["status"]>;

const condition = (type: string, holds: boolean, reason: string, message = ""): ObservedCondition => ({
  type,
  status: conditionStatus(holds),
  reason,
  message,
});

/** `missing` names the templates that are not there. Until they are, the class does not count as reconciled. */
function activeStatus({ metadata, spec }: ClusterClass, missing: readonly string[]): Status {
  const variables = spec.variables
    ?.map(({ name, ...definition }) => ({ name, definitions: [{ from: "inline", ...definition }] }))
    .toSorted((a, b) => compareText(a.name, b.name));
  const references = condition("RefVersionsUpToDate", true, "RefVersionsUpToDate");
  const unknown = {
    ...references,
    status: "Unknown",
    reason: "InternalError",
    message: `${missing.join(", ")} not found`,
  };
  return {
    ...(missing.length === 0 && { observedGeneration: metadata.generation }),
    variables,
    conditions: [
      condition("VariablesReady", true, "VariablesReady"),
      missing.length === 0 ? references : unknown,
      condition("Paused", false, "NotPaused"),
    ],
  };
}

const PAUSED: Status = {
  conditions: [condition("Paused", true, "Paused", `ClusterClass has the ${ANNOTATIONS.paused} annotation`)],
};

function* ownTemplates(clusterClass: ClusterClass, context: Context): Reconcile<Status> {
  const missing: string[] = [];
  for (const ref of new Map(templateRefsOf(clusterClass).map((each) => [`${each.kind} ${each.name}`, each])).values()) {
    const [kind, template] = [kindAt(context.catalog, ref), find(context, clusterClass, ref)];
    const owners = template?.metadata.ownerReferences ?? [];
    if (!kind || !template) missing.push(`${ref.kind} ${ref.name}`);
    else if (owners.every(({ uid }) => uid !== clusterClass.metadata.uid)) {
      const owned = withMetadata(template, { ownerReferences: [...owners, ownerReference(clusterClass)] });
      yield* context.api.update(kind, owned, `the ClusterClass ${clusterClass.metadata.name} refers to it`);
    }
  }
  return activeStatus(clusterClass, missing);
}

function* sync(clusterClass: ClusterClass, context: Context): Reconcile {
  if (isDeleting(clusterClass)) return;
  const { annotations, generation } = clusterClass.metadata;
  const seen = annotations?.[ANNOTATIONS.paused] === undefined ? yield* ownTemplates(clusterClass, context) : PAUSED;
  const stamp = { observedGeneration: generation, lastTransitionTime: timestamp(context.now()) };
  let conditions = clusterClass.status?.conditions;
  for (const each of seen.conditions ?? []) conditions = withCondition(conditions, { ...each, ...stamp });
  const status = { ...clusterClass.status, ...seen, conditions };
  if (equal(status, clusterClass.status)) return;
  yield* context.api.updateStatus(
    ClusterClass,
    clusterClass,
    status,
    "its templates and variables have been looked at",
  );
}

export const clusterClasses = (context: Context): Observable<Outcome> =>
  merge(
    context.changes(ClusterClass).pipe(map(keyOf)),
    context.changes().pipe(
      filter(({ object }) => isTemplate(object)),
      fanOut(({ object }) => classesUsing(context, object).map(keyOfObject)),
    ),
  ).pipe(workQueue(context), reconcile(context, ClusterClass, sync));
