// The names that Karmada makes up. None takes in the API group, none is ever cut short, and only ":" is cleaned away.
import { shortHash } from "@orrery/builtins";
import { type Address, groupOf, keyAt } from "@orrery/model";
import { DNS_SUBDOMAIN, type NameSite } from "@orrery/naming";
import { ClusterResourceBinding, ResourceBinding, Work } from "./api/work.ts";

/** All that tells one template from another. `namespace` is empty for a cluster-scoped one. */
export type Identity = Readonly<Record<"group" | "kind" | "namespace" | "name", string>>;

export function identityOf(object: { apiVersion: string; kind: string; metadata: Address }): Identity {
  const { namespace = "", name } = object.metadata;
  return { group: groupOf(object.apiVersion), kind: object.kind, namespace, name };
}

/** As Go does it, one code point at a time: no final sigma, and no combining dot after the i of "İ". */
const lower = (text: string): string => text.replaceAll(/./gsu, (one) => (one === "İ" ? "i" : one.toLowerCase()));

const stem = (name: string): string => lower(name.replaceAll(":", "."));

/** The source is the template. */
export const bindingSite: NameSite<Identity> = {
  id: "propagation.binding",
  kind: ResourceBinding,
  clusterScopedKind: ClusterResourceBinding,
  limit: DNS_SUBDOMAIN,
  schemes: [{ id: "upstream", name: ({ kind, name }) => ({ name: `${stem(name)}-${lower(kind)}` }) }],
};

/** The source is the template, and the identity that of the manifest, after overrides. `cluster` is the member. */
export const workSite: NameSite<Identity & { readonly cluster: string }> = {
  id: "propagation.work",
  kind: Work,
  namespaceOf: ({ cluster }) => executionSpace(cluster),
  limit: DNS_SUBDOMAIN,
  schemes: [
    {
      id: "upstream",
      // The Works of all namespaces lie side by side, and only these 32 bits keep them apart.
      name: ({ kind, namespace, name }) => ({
        name: `${stem(name)}-${shortHash(lower(`${namespace && `${namespace}-`}${stem(name)}-${kind}`))}`,
      }),
    },
  ],
};

const SPACE_PREFIX = "karmada-es-";

/** The hub's namespace for the Works of a member. It has no site, since the member is read back out of it. */
export const executionSpace = (cluster: string): string => SPACE_PREFIX + cluster;

export const clusterOfExecutionSpace = (namespace: string): string | undefined =>
  (namespace.startsWith(SPACE_PREFIX) && namespace.slice(SPACE_PREFIX.length)) || undefined;

export const isReservedNamespace = (namespace: string): boolean =>
  namespace === "karmada-system" || namespace === "karmada-cluster" || namespace.startsWith(SPACE_PREFIX);

/** Stands for a binding in the key of a label, where its name might not fit. */
export const bindingReferenceKey = (binding: Address): string => shortHash(keyAt(binding));

/** What `karmadactl` calls a policy that it writes for one object. `gvk` reads like `apps/v1, Kind=Deployment`. */
export const generatedPolicyName = ({ namespace = "", name }: Address, gvk: string): string =>
  `${stem(name)}-${shortHash(namespace + gvk)}`;
