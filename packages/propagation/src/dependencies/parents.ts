// A parent is the binding of a workload with `propagateDeps`. It lists the workload's dependencies in an annotation.
import {
  hasFinalizer,
  type Index,
  isDeleting,
  isList,
  type Key,
  keyAt,
  keyOfObject,
  NO_TERMS,
  valueAt,
} from "@orrery/model";
import type { Context, Reconcile } from "@orrery/runtime";
import { type Binding, ResourceBinding } from "../api/work.ts";
import { templateKey } from "../detector/templates.ts";
import { referent } from "../references.ts";
import { dependenciesOf, RESOURCES } from "./references.ts";

const DEPENDENCIES = "resourcebinding.karmada.io/dependencies";
const FINALIZER = "karmada.io/binding-dependencies-distributor";

const isParent = (binding: Binding): boolean => binding.spec.propagateDeps === true && !isDeleting(binding);

function parsed(annotation: string): readonly unknown[] {
  try {
    const listed: unknown = JSON.parse(annotation);
    return isList(listed) ? listed : [];
  } catch {
    // Someone has written over it. It lists nothing until the parent is next reconciled, which mends it.
    return [];
  }
}

/** The template keys of what a parent depends on. */
export const byDependency: Index<Binding> = (binding) => {
  const { namespace, annotations } = binding.metadata;
  const annotation = annotations?.[DEPENDENCIES];
  if (!annotation || !isParent(binding)) return NO_TERMS;
  return parsed(annotation).flatMap((entry) => {
    const resource = RESOURCES.get(String(valueAt(entry, ["kind"])));
    return resource ? templateKey({ resource, key: keyAt({ namespace, name: String(valueAt(entry, ["name"])) }) }) : [];
  });
};

/** The keys of the parents that an attached binding names. */
export const byParent = ({ spec }: Binding): readonly Key[] => spec.requiredBy?.map(keyAt) ?? NO_TERMS;

function* listDependencies(binding: Binding, context: Context): Reconcile {
  const { resource, clusters } = binding.spec;
  const { annotations, finalizers = [] } = binding.metadata;
  const isKnown = hasFinalizer(binding, FINALIZER);
  if (!isKnown && !clusters?.length) return;
  const template = referent(context, resource);
  const dependencies = template && dependenciesOf(template);
  if (!dependencies) return;
  const listed = JSON.stringify(dependencies);
  if (isKnown && annotations?.[DEPENDENCIES] === listed) return;
  const metadata = {
    ...binding.metadata,
    annotations: { ...annotations, [DEPENDENCIES]: listed },
    finalizers: isKnown ? finalizers : [...finalizers, FINALIZER],
  };
  yield* context.api.update(ResourceBinding, { ...binding, metadata }, `its ${resource.kind} names what it depends on`);
}

export function* syncParent(binding: Binding, context: Context): Reconcile {
  if (isParent(binding)) return yield* listDependencies(binding, context);
  if (!hasFinalizer(binding, FINALIZER)) return;
  if (context.cache.lookup(ResourceBinding, byParent, keyOfObject(binding)).length > 0) return;
  yield* context.api.removeFinalizer(ResourceBinding, binding, FINALIZER, "no binding is attached to it any more");
}
