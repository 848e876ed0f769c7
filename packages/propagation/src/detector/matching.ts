// How policies and templates find one another without looking through all of the other side.
import { byNamespace, groupOf, type Index, type Key, keyAt, type Kind, type KubeObject } from "@orrery/model";
import type { Context } from "@orrery/runtime";
import { ClusterOverridePolicy, OverridePolicy, type PropagationPolicy, type ResourceSelector } from "../api/policy.ts";
import { bindingOf } from "./binding.ts";
import { canClaim, choosePolicy } from "./choice.ts";
import { claimant, formOf, idOf, POLICY_FORMS } from "./claims.ts";
import { keyOfTemplate, lookupTemplates, type Template, templatesOf } from "./templates.ts";

const termOf = (kind: string, namespace = "", name = ""): string => `${kind} ${namespace}/${name}`;

const bySelector: Index<PropagationPolicy> = ({ spec }) =>
  spec.resourceSelectors.map(({ kind, namespace, name }) => termOf(kind, namespace, name));

/** A claim is sticky: while its policy still selects the template, no better one is looked for. */
export function policyFor(template: KubeObject, context: Context): PropagationPolicy | undefined {
  const holder = claimant(template, context);
  if (holder && canClaim(holder, template)) return holder;
  const { namespace, name } = template.metadata;
  const terms = [namespace, ""].flatMap((scope) => [termOf(template.kind, scope, name), termOf(template.kind, scope)]);
  const candidates = POLICY_FORMS.flatMap(({ kind }) =>
    terms.flatMap((term) => context.cache.lookup(kind, bySelector, term)),
  );
  return choosePolicy(template, candidates);
}

const byName: Index = ({ metadata }) => [metadata.name];

function candidatesOf({ apiVersion, kind, namespace, name }: ResourceSelector, context: Context): Template[] {
  const { cache, catalog } = context;
  const find = (served: Kind): KubeObject[] => {
    if (name && namespace) return [cache.get(served, keyAt({ namespace, name })) ?? []].flat();
    if (name) return cache.lookup(served, byName, name);
    return namespace ? cache.lookup(served, byNamespace, namespace) : cache.all(served);
  };
  const stored = catalog.stored(groupOf(apiVersion), kind);
  return stored ? templatesOf(context, stored.resource, find) : [];
}

export const claimedBy = (policy: PropagationPolicy, context: Context): Template[] =>
  lookupTemplates(context, formOf(policy).byId, idOf(policy));

/** The templates that a policy has, and those that it could take. */
export function concernedBy(policy: PropagationPolicy, context: Context): Key[] {
  const free = policy.spec.resourceSelectors
    .flatMap((selector) => candidatesOf(selector, context))
    .filter(({ object }) => canClaim(policy, object) && !claimant(object, context));
  return [...claimedBy(policy, context), ...free].map(keyOfTemplate);
}

/** The templates that have a policy, and could get no name for their binding. */
export const claimedButUnbound = (context: Context): Key[] =>
  POLICY_FORMS.flatMap(({ kind }) => context.cache.all(kind))
    .flatMap((policy) => claimedBy(policy, context))
    .filter(({ object }) => !bindingOf(object, context))
    .map(keyOfTemplate);

const byDependentOverride: Index<PropagationPolicy> = ({ spec }) => spec.dependentOverrides ?? [];

export const dependingOn = ({ metadata }: KubeObject, { cache }: Context): PropagationPolicy[] =>
  POLICY_FORMS.flatMap(({ kind }) => cache.lookup(kind, byDependentOverride, metadata.name));

/** Each name is that of a cluster-wide override policy, or of one in the policy's own namespace. */
export const hasItsOverrides = ({ metadata: { namespace }, spec }: PropagationPolicy, { cache }: Context): boolean =>
  (spec.dependentOverrides ?? []).every(
    (name) => cache.get(OverridePolicy, keyAt({ namespace, name })) ?? cache.get(ClusterOverridePolicy, name),
  );
