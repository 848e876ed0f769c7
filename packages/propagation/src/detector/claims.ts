// A claim is the label and the annotations by which a template, and its binding, name their policy.
import { equal, keyAt, type Kind, type KubeObject, type Labels, without } from "@orrery/model";
import { type Context, type Reconcile, tolerating } from "@orrery/runtime";
import { type Marks, POLICIES } from "../api/marks.ts";
import type { PropagationPolicy } from "../api/policy.ts";

export const POLICY_FORMS = Object.values(POLICIES);
const LABELS = POLICY_FORMS.map(({ idLabel }) => idLabel);
const ANNOTATIONS = POLICY_FORMS.flatMap((form) => [form.namespaceAnnotation, form.nameAnnotation]);

interface Claimable<T extends KubeObject> {
  readonly kind: Kind<T>;
  readonly object: T;
}

export const formOf = ({ metadata }: PropagationPolicy) =>
  metadata.namespace ? POLICIES.namespaced : POLICIES.cluster;

export const idOf = (policy: PropagationPolicy): string => policy.metadata.labels?.[formOf(policy).idLabel] ?? "";

function claimOf(policy: PropagationPolicy): Marks {
  const { idLabel, namespaceAnnotation, nameAnnotation } = formOf(policy);
  const { namespace, name } = policy.metadata;
  return {
    labels: { [idLabel]: idOf(policy) },
    annotations: { ...(namespace && { [namespaceAnnotation]: namespace }), [nameAnnotation]: name },
  };
}

/** Labels and annotations with the claim of this policy in place of any other, or with none. */
export function withClaim({ labels, annotations }: Marks, policy: PropagationPolicy | undefined): Required<Marks> {
  const claim = policy && claimOf(policy);
  return {
    labels: { ...without(labels, ...LABELS), ...claim?.labels },
    annotations: { ...without(annotations, ...ANNOTATIONS), ...claim?.annotations },
  };
}

/** The policy that a template's claim names, if it is still there. */
export function claimant({ metadata }: KubeObject, { cache }: Context): PropagationPolicy | undefined {
  const { labels = {}, annotations = {} } = metadata;
  const form = POLICY_FORMS.find(({ idLabel }) => idLabel in labels);
  if (!form) return undefined;
  const key = keyAt({
    namespace: annotations[form.namespaceAnnotation],
    name: annotations[form.nameAnnotation] ?? "",
  });
  return cache.get(form.kind, key);
}

/** Writes a claim, or with no policy removes it. It fails with a conflict if the object has changed meanwhile. */
export function* setClaim<T extends KubeObject>(
  { kind, object }: Claimable<T>,
  policy: PropagationPolicy | undefined,
  because: string,
  { api }: Context,
): Reconcile<T> {
  const { labels = {}, annotations = {}, resourceVersion } = object.metadata;
  const wanted = withClaim(object.metadata, policy);
  if (equal(wanted, { labels, annotations })) return object;
  const patchOf = (old: Labels, now: Labels) => ({
    ...Object.fromEntries(Object.keys(old).map((key) => [key, null])),
    ...now,
  });
  const marks = { labels: patchOf(labels, wanted.labels), annotations: patchOf(annotations, wanted.annotations) };
  return yield* api.patchMetadata(kind, object, { ...marks, resourceVersion }, because);
}

export function* removeClaim<T extends KubeObject>(
  claimed: Claimable<T>,
  because: string,
  context: Context,
): Reconcile {
  yield* tolerating("NotFound", setClaim(claimed, undefined, because, context));
}
