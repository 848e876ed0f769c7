import {
  ApiError,
  byController,
  controllerOf,
  controllerReference,
  equal,
  type KubeObject,
  type Labels,
} from "@orrery/model";
import { attempt, type Context, type Reconcile } from "@orrery/runtime";
import { BINDINGS } from "../api/marks.ts";
import type { Binding } from "../api/work.ts";
import { collisionMark, freeName } from "../free-name.ts";
import { isInCharge } from "../migration/twins.ts";
import { bindingSite, identityOf } from "../sites.ts";

const NAME_TAKEN =
  "failed to update binding due to different owner reference UID, will try again later after binding is garbage " +
  "collected, see https://github.com/karmada-io/karmada/issues/2090";

/** What a writer wants of a binding. The fields of the spec that it leaves out stay as they are. */
export interface BindingParts {
  readonly labels: Labels;
  readonly annotations?: Labels;
  readonly spec: Partial<Binding["spec"]>;
}

export const bindingFormOf = ({ metadata }: KubeObject) =>
  metadata.namespace ? BINDINGS.namespaced : BINDINGS.cluster;

/** Found by owner, since the scheme that named it may no longer be the one in force. */
export const bindingOf = (template: KubeObject, { cache }: Context): Binding | undefined =>
  cache
    .lookup(bindingFormOf(template).kind, byController, template.metadata.uid)
    .find((binding) => isInCharge(binding, cache));

/** With its resourceVersion, by which every edit of the template becomes an edit of the binding. */
function referenceTo({ apiVersion, kind, metadata }: KubeObject): Binding["spec"]["resource"] {
  const { namespace, name, uid, resourceVersion } = metadata;
  return { apiVersion, kind, namespace, name, uid, resourceVersion };
}

/** Without the fields that are undefined. */
const asSent = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** The binding of an earlier template of the same identity is waited for, since it is about to be collected. */
function nameFor(template: KubeObject, context: Context) {
  const inputs = identityOf(template);
  const holderOf = (name: string) =>
    context.api.get(bindingFormOf(template).kind, { namespace: template.metadata.namespace, name });
  const isOurs = ({ spec: { resource } }: Binding) => equal(identityOf({ ...resource, metadata: resource }), inputs);
  return freeName({ site: bindingSite, source: template, inputs, holderOf, isOurs }, context);
}

/** Creates or updates the one binding of a template, and tells whether that changed anything. */
export function* saveBinding(
  template: KubeObject,
  partsFor: (old: Binding | undefined) => BindingParts,
  because: string,
  context: Context,
): Reconcile<boolean> {
  const { api } = context;
  const { namespace, uid } = template.metadata;
  const { kind, finalizer } = bindingFormOf(template);

  const known = bindingOf(template, context);
  const found = known ? undefined : yield* nameFor(template, context);
  const old = known ?? found?.holder;
  if (old) found?.settle();
  // The first to get a name keeps it. Only a binding that was orphaned is taken over.
  if (old && (controllerOf(old)?.uid ?? uid) !== uid) {
    throw new ApiError({ code: 409, reason: "AlreadyExists", message: NAME_TAKEN });
  }

  const { spec: wanted, ...marks } = partsFor(old);
  const spec = asSent({ ...old?.spec, ...wanted, resource: referenceTo(template) });
  const metadata = { ...marks, ownerReferences: [controllerReference(template)] };
  if (!old) {
    const type = { apiVersion: kind.apiVersion, kind: kind.kind };
    const count = found && collisionMark(found.naming);
    const counted = count && { annotations: { ...marks.annotations, ...count } };
    const draft = { ...type, metadata: { ...metadata, ...counted, namespace, finalizers: [finalizer] }, spec };
    const created = yield* attempt(api.create(kind, draft, because, found?.naming));
    // One that lost a race for the name searches again. Only Karmada's own scheme warns of that.
    if (!ApiError.is(created, "AlreadyExists")) found?.settle();
    else if (found && found.naming.origin.scheme !== "upstream") {
      throw ApiError.conflict(kind, found.naming.metadata.name, "it was created meanwhile");
    }
    if (created instanceof ApiError) throw created;
    return true;
  }
  const updated = { ...old, metadata: { ...old.metadata, ...metadata }, spec };
  if (equal(updated, old)) return false;
  const stored = yield* api.update(kind, updated, because);
  return stored.metadata.resourceVersion !== old.metadata.resourceVersion;
}
