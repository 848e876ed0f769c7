// The ClusterClass controller: a class becomes an owner of its templates, and publishes its variables.
import { compareText, isDeleting, keyOfObject, withMetadata } from "@orrery/model";
import { type Context, fanOut, keyOf, type Outcome, type Reconcile, reconcile, workQueue } from "@orrery/runtime";
import { filter, map, merge, type Observable } from "rxjs";
import { ClusterClass, kindAt } from "../api/index.ts";
import { report, whether } from "../conditions.ts";
import { pausesOf } from "../pausing.ts";
import { isOwnedBy, isTemplate, plainReference, referent } from "../references.ts";
import { classesUsing, templateRefsOf } from "./blueprint.ts";

/** Returns the names of those that are missing. */
function* ownTemplates(clusterClass: ClusterClass, context: Context): Reconcile<string[]> {
  const missing: string[] = [];
  for (const ref of new Map(templateRefsOf(clusterClass).map((each) => [`${each.kind} ${each.name}`, each])).values()) {
    const [kind, template] = [kindAt(context.catalog, ref), referent(context, clusterClass, ref)];
    const owners = template?.metadata.ownerReferences ?? [];
    if (!kind || !template) missing.push(`${ref.kind} ${ref.name}`);
    else if (!isOwnedBy(clusterClass, template)) {
      const owned = withMetadata(template, { ownerReferences: [...owners, plainReference(clusterClass)] });
      yield* context.api.update(kind, owned, `the ClusterClass ${clusterClass.metadata.name} refers to it`);
    }
  }
  return missing;
}

function* sync(clusterClass: ClusterClass, context: Context): Reconcile {
  if (isDeleting(clusterClass)) return;
  const because = "its templates and variables have been looked at";
  const [pause] = pausesOf(undefined, clusterClass);
  if (pause) return yield* report(context, ClusterClass, clusterClass, {}, [whether("Paused", true, pause)], because);

  const missing = yield* ownTemplates(clusterClass, context);
  const variables = clusterClass.spec.variables
    ?.map(({ name, ...definition }) => ({ name, definitions: [{ from: "inline", ...definition }] }))
    .toSorted((a, b) => compareText(a.name, b.name));
  // Until its templates are there, the class does not count as reconciled.
  const isWhole = missing.length === 0;
  const fields = { variables, ...(isWhole && { observedGeneration: clusterClass.metadata.generation }) };
  const unknown = { status: "Unknown", reason: "InternalError", message: `${missing.join(", ")} not found` };
  const findings = [
    whether("VariablesReady", true),
    { ...whether("RefVersionsUpToDate", true), ...(!isWhole && unknown) },
    whether("Paused", false),
  ];
  yield* report(context, ClusterClass, clusterClass, fields, findings, because);
}

export const clusterClasses = (context: Context): Observable<Outcome> =>
  merge(
    context.changes(ClusterClass).pipe(map(keyOf)),
    context.changes().pipe(
      filter(({ object }) => isTemplate(object)),
      fanOut(({ object }) => classesUsing(context, object).map(keyOfObject)),
    ),
  ).pipe(workQueue(context), reconcile(context, ClusterClass, sync));
