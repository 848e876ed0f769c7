// The templates from which a MachineSet, and so a MachineDeployment, makes the parts of its Machines.
import { isDeleting, type Key, keyOfObject, type Kind, withMetadata } from "@orrery/model";
import { type Context, fanOut, type Reconcile, tolerating } from "@orrery/runtime";
import { filter, type Observable } from "rxjs";
import { type Cluster, kindAt, LABELS, MachineDeployment, MachineSet } from "../api/index.ts";
import { isOwnedBy, isTemplate, plainReference, referenceTerm, referent } from "../references.ts";
import { byReferenceIn, partRefs } from "./parts.ts";

const byTemplate = byReferenceIn<MachineSet>((user) => user.spec.template.spec);

function templatesOf(user: MachineSet, context: Context) {
  return partRefs(user.spec.template.spec).flatMap((ref) => {
    const [kind, template] = [kindAt(context.catalog, ref), referent(context, user, ref)];
    return kind && template ? [{ kind, template }] : [];
  });
}

/** The users of each template that comes or goes. */
export const usersOfChangedTemplates = (context: Context, kind: Kind<MachineSet>): Observable<Key> =>
  context.changes().pipe(
    filter(({ type, object }) => type !== "update" && isTemplate(object)),
    fanOut(({ object }) => context.cache.lookup(kind, byTemplate, referenceTerm(object)).map(keyOfObject)),
  );

/** Says which templates are missing, if any is. */
export function missingTemplates(user: MachineSet, context: Context): string | undefined {
  const absent = partRefs(user.spec.template.spec).filter((ref) => !referent(context, user, ref));
  return absent.map(({ kind, name }) => `${kind} ${name} does not exist`).join(" and ") || undefined;
}

/** Makes the Cluster an owner of the templates, so that they go when it does. */
export function* giveTemplatesTo(cluster: Cluster, user: MachineSet, context: Context): Reconcile {
  for (const { kind, template } of templatesOf(user, context)) {
    if (isOwnedBy(cluster, template)) continue;
    const ownerReferences = [...(template.metadata.ownerReferences ?? []), plainReference(cluster)];
    yield* context.api.update(
      kind,
      withMetadata(template, { ownerReferences }),
      `Cluster ${cluster.metadata.name} uses it`,
    );
  }
}

/** Deletes the copies that a topology made for `user` and nothing else needs. A template that a person wrote stays. */
export function* deleteUnusedTemplates(user: MachineSet, context: Context): Reconcile {
  for (const { kind, template } of templatesOf(user, context)) {
    const users = [MachineDeployment, MachineSet].flatMap((of) =>
      context.cache.lookup<MachineSet>(of, byTemplate, referenceTerm(template)),
    );
    if (template.metadata.labels?.[LABELS.owned] === undefined || !users.every(isDeleting)) continue;
    yield* tolerating(
      "NotFound",
      context.api.delete(kind, template, `only ${user.kind} ${user.metadata.name} used it`),
    );
  }
}
