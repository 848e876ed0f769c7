import { controllerOf, equal, groupOf, isDeleting, keyAt, type KubeObject } from "@orrery/model";
import type { Context, Reconcile } from "@orrery/runtime";
import { BINDINGS, type Marked, WORK_NAME } from "../api/marks.ts";
import { type Binding, Work } from "../api/work.ts";
import { clusterNameOf, manifestsOf } from "../execution/member-watch.ts";
import { bindingSite, identityOf, workSite } from "../sites.ts";
import { withMarks } from "../works/manifest.ts";
import type { Movable } from "./move.ts";

function templateAt(reference: Binding["spec"]["resource"], { cache, catalog }: Context): KubeObject | undefined {
  const kind = catalog.stored(groupOf(reference.apiVersion), reference.kind);
  const template = kind && cache.get(kind, keyAt(reference));
  return template && template.metadata.uid === reference.uid && !isDeleting(template) ? template : undefined;
}

/** The template of a Work's binding, or the namespace that owns it. A Work that a user wrote has neither. */
function sourceOf(work: Work, context: Context): KubeObject | undefined {
  const [binding] = Object.values(BINDINGS).flatMap(({ kind, byId }) =>
    byId(work).flatMap((id) => context.cache.lookup(kind, byId, id)),
  );
  const reference = binding?.spec.resource ?? controllerOf(work);
  return reference && templateAt(reference, context);
}

/** The spec of a Work, in whose manifests one of the marks that lead back to the hub has a new value. */
function remarked(work: Work, key: string, value: string): Work["spec"] {
  const manifests = manifestsOf(work).map((manifest) => withMarks(manifest, { annotations: { [key]: value } }));
  return { ...work.spec, workload: { manifests } };
}

function* handWorksTo(clone: Binding, { byId, nameAnnotation }: Marked<Binding>, { api, cache }: Context): Reconcile {
  const { name } = clone.metadata;
  for (const work of byId(clone).flatMap((id) => cache.lookup(Work, byId, id))) {
    const marked = withMarks(work, { annotations: { [nameAnnotation]: name } });
    const wanted = { ...marked, spec: remarked(work, nameAnnotation, name) };
    if (!isDeleting(work) && !equal(wanted, work)) yield* api.update(Work, wanted, `its binding is now ${name}`);
  }
}

export const movableBinding = (form: Marked<Binding>): Movable<Binding> => ({
  kind: form.kind,
  originOf(binding, context) {
    const template = templateAt(binding.spec.resource, context);
    return template && { site: bindingSite, source: template, inputs: identityOf(template) };
  },
  // With `clusters`, and the applied placement among the annotations: without them it would be scheduled afresh.
  specFor: ({ spec }) => spec,
  statusFor({ metadata, status }, clone) {
    const isObserved = status?.schedulerObservedGeneration === metadata.generation;
    return status && { ...status, schedulerObservedGeneration: isObserved ? clone.metadata.generation : undefined };
  },
  handOver: (clone, context) => handWorksTo(clone, form, context),
});

export const movableWork: Movable<Work> = {
  kind: Work,
  originOf(work, context) {
    const [source, [manifest]] = [sourceOf(work, context), manifestsOf(work)];
    if (!source || !manifest) return undefined;
    return { site: workSite, source, inputs: { ...identityOf(manifest), cluster: clusterNameOf(work) } };
  },
  specFor: (work, name) => remarked(work, WORK_NAME, name),
  statusFor: ({ status }) => status,
};
