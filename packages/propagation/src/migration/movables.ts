import { controllerOf, equal, isDeleting, type KubeObject } from "@orrery/model";
import type { Context, Reconcile } from "@orrery/runtime";
import { BINDINGS, type Marked, sharingId, WORK_NAME } from "../api/marks.ts";
import { type Binding, manifestsOf, Work } from "../api/work.ts";
import { referent } from "../references.ts";
import { bindingSite, clusterNameOf, identityOf, workSite } from "../sites.ts";
import { withMarks } from "../works/manifest.ts";
import type { Movable } from "./move.ts";

function liveTemplate(reference: Binding["spec"]["resource"], context: Context): KubeObject | undefined {
  const template = referent(context, reference);
  return template && template.metadata.uid === reference.uid && !isDeleting(template) ? template : undefined;
}

/** The template of a Work's binding, or the namespace that owns it. A Work that a user wrote has neither. */
function sourceOf(work: Work, context: Context): KubeObject | undefined {
  const [binding] = Object.values(BINDINGS).flatMap(({ kind, byId }) => sharingId(work, byId, kind, context.cache));
  const reference = binding?.spec.resource ?? controllerOf(work);
  return reference && liveTemplate(reference, context);
}

/** The spec of a Work, in whose manifests one of the marks that lead back to the hub has a new value. */
function remarked(work: Work, key: string, value: string): Work["spec"] {
  const manifests = manifestsOf(work).map((manifest) => withMarks(manifest, { annotations: { [key]: value } }));
  return { ...work.spec, workload: { manifests } };
}

function* handWorksTo(clone: Binding, { byId, nameAnnotation }: Marked<Binding>, { api, cache }: Context): Reconcile {
  const { name } = clone.metadata;
  for (const work of sharingId(clone, byId, Work, cache)) {
    const marked = withMarks(work, { annotations: { [nameAnnotation]: name } });
    const wanted = { ...marked, spec: remarked(work, nameAnnotation, name) };
    if (!isDeleting(work) && !equal(wanted, work)) yield* api.update(Work, wanted, `its binding is now ${name}`);
  }
}

export const movableBinding = (form: Marked<Binding>): Movable<Binding> => ({
  kind: form.kind,
  originOf(binding, context) {
    const template = liveTemplate(binding.spec.resource, context);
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
