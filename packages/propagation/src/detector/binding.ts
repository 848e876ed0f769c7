import {
  ApiError,
  byController,
  controllerOf,
  controllerReference,
  equal,
  type KubeObject,
  type Labels,
  withMetadata,
} from "@orrery/model";
import { attempt, type Context, type Reconcile } from "@orrery/runtime";
import { BINDINGS } from "../api/marks.ts";
import type { Binding } from "../api/work.ts";
import { collisionMark, type Found, freeName } from "../free-name.ts";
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

function bodyOf(template: KubeObject, { spec, ...marks }: BindingParts, old?: Binding) {
  return {
    metadata: { ...marks, ownerReferences: [controllerReference(template)] },
    spec: asSent({ ...old?.spec, ...spec, resource: referenceTo(template) }),
  };
}

function* createBinding(
  template: KubeObject,
  parts: BindingParts,
  { naming, settle }: Found<Binding>,
  because: string,
  { api }: Context,
): Reconcile {
  const { kind, finalizer } = bindingFormOf(template);
  const body = bodyOf(template, parts);
  const count = collisionMark(naming);
  const metadata = {
    ...body.metadata,
    ...(count && { annotations: { ...body.metadata.annotations, ...count } }),
    namespace: template.metadata.namespace,
    finalizers: [finalizer],
  };
  const created = yield* attempt(api.create(kind, { metadata, spec: body.spec }, because, naming));
  // One that lost a race for the name searches again. Only Karmada's own scheme warns of that.
  if (!ApiError.is(created, "AlreadyExists")) settle();
  else if (naming.origin.scheme !== "upstream")
    throw ApiError.conflict(kind, naming.metadata.name, "it was created meanwhile");
  if (created instanceof ApiError) throw created;
}

/** Creates or updates the one binding of a template, and tells whether that changed anything. */
export function* saveBinding(
  template: KubeObject,
  partsFor: (old: Binding | undefined) => BindingParts,
  because: string,
  context: Context,
): Reconcile<boolean> {
  let old = bindingOf(template, context);
  if (!old) {
    const found = yield* nameFor(template, context);
    if (!found.holder) {
      yield* createBinding(template, partsFor(undefined), found, because, context);
      return true;
    }
    found.settle();
    old = found.holder;
  }
  // The first to get a name keeps it. Only a binding that was orphaned is taken over.
  const owner = controllerOf(old);
  if (owner && owner.uid !== template.metadata.uid) {
    throw new ApiError({ code: 409, reason: "AlreadyExists", message: NAME_TAKEN });
  }

  const { metadata, spec } = bodyOf(template, partsFor(old), old);
  const updated = { ...withMetadata(old, metadata), spec };
  if (equal(updated, old)) return false;
  const stored = yield* context.api.update(bindingFormOf(template).kind, updated, because);
  return stored.metadata.resourceVersion !== old.metadata.resourceVersion;
}
