// An attached binding has no placement of its own. It takes a dependency wherever its parents go.
import { compareText, describeObject, isDeleting, type Key, keyAt } from "@orrery/model";
import type { Context, Reconcile } from "@orrery/runtime";
import { BINDINGS } from "../api/marks.ts";
import { type Binding, ResourceBinding } from "../api/work.ts";
import { bindingOf, type BindingParts, saveBinding } from "../detector/binding.ts";
import { templateAt, templateKey } from "../detector/templates.ts";
import { isInCharge } from "../migration/twins.ts";
import { bindingReferenceKey } from "../sites.ts";
import { byDependency } from "./parents.ts";
import { RESOURCES } from "./references.ts";

const DEPENDED_BY = "resourcebinding.karmada.io/depended-by-";

/** If the parents disagree, overwriting and preserving win. */
const optionsOf = (parents: readonly Binding[]): BindingParts["spec"] => ({
  conflictResolution: parents.some(({ spec }) => spec.conflictResolution === "Overwrite") ? "Overwrite" : "Abort",
  preserveResourcesOnDeletion: parents.some(({ spec }) => spec.preserveResourcesOnDeletion) || undefined,
});

function partsOf(parents: readonly Binding[], old: Binding | undefined): BindingParts {
  const others = Object.entries(old?.metadata.labels ?? {}).filter(([key]) => !key.startsWith(DEPENDED_BY));
  const marks = parents.map(
    ({ metadata }) =>
      [DEPENDED_BY + bindingReferenceKey(metadata), metadata.labels?.[BINDINGS.namespaced.idLabel] ?? ""] as const,
  );
  const requiredBy = parents.map(({ metadata: { namespace, name }, spec: { clusters } }) => ({
    namespace,
    name,
    clusters,
  }));
  // A dependency that has a policy of its own keeps that policy's options.
  const inherits = parents.length > 0 && !old?.spec.placement;
  return {
    labels: Object.fromEntries([...others, ...marks]),
    spec: { requiredBy: parents.length > 0 ? requiredBy : undefined, ...(inherits && optionsOf(parents)) },
  };
}

/** The template key of the dependency that a binding is attached for. */
export function attachedFor({ spec: { resource, requiredBy } }: Binding): Key[] {
  const plural = RESOURCES.get(resource.kind);
  return plural && requiredBy ? [templateKey({ resource: plural, key: keyAt(resource) })] : [];
}

/** The dependencies that could get no name for their binding. */
export const unattached = (context: Context): Key[] =>
  context.cache
    .all(ResourceBinding)
    .flatMap(byDependency)
    .filter((key) => {
      const dependency = templateAt(key, context)?.object;
      return dependency && !bindingOf(dependency, context);
    });

/** When its last parent goes, the binding stays, with nowhere to send its dependency. */
export function* syncDependency(key: Key, context: Context): Reconcile {
  const dependency = templateAt(key, context)?.object;
  if (!dependency) return;
  const binding = bindingOf(dependency, context);
  const parents = context.cache
    .lookup(ResourceBinding, byDependency, key)
    .filter((parent) => isInCharge(parent, context.cache))
    .toSorted((a, b) => compareText(a.metadata.name, b.metadata.name));
  const [first] = parents;
  if (!first && !binding?.spec.requiredBy) return;
  if (!binding && isDeleting(dependency)) return;
  const more = parents.length > 1 ? ` and ${parents.length - 1} more` : "";
  const because = first ? `it is required by ${describeObject(first)}${more}` : "nothing requires it any more";
  yield* saveBinding(dependency, (old) => partsOf(parents, old), because, context);
}
