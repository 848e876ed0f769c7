// The names of bindings and Works. Karmada's own leave out the API group, are never cut short, and lose only ":".
import { shortHash } from "@orrery/builtins";
import { type Address, groupOf, keyAt } from "@orrery/model";
import { DNS_SUBDOMAIN, nameHash, type NameSite, randomOnCollision } from "@orrery/naming";
import { ClusterResourceBinding, ResourceBinding, Work } from "./api/work.ts";

/** All that tells one template from another. `namespace` is empty for a cluster-scoped one. */
export type Identity = Readonly<Record<"group" | "kind" | "namespace" | "name", string>>;

export function identityOf(object: { apiVersion: string; kind: string; metadata: Address }): Identity {
  const { namespace = "", name } = object.metadata;
  return { group: groupOf(object.apiVersion), kind: object.kind, namespace, name };
}

/** As Go does it, one code point at a time: no final sigma, and no combining dot after the i of "İ". */
const lower = (text: string): string => text.replaceAll("İ", "i").replaceAll("Σ", "σ").toLowerCase();

/** The name of a Role may have colons and capitals. That of a binding or a Work may not. */
const stem = (name: string): string => lower(name.replaceAll(":", "."));

const upstreamBinding = ({ kind, name }: Identity): string => `${stem(name)}-${lower(kind)}`;

/** The Works of all namespaces lie side by side, and only these 32 bits keep them apart. */
const upstreamWork = ({ kind, namespace, name }: Identity): string =>
  `${stem(name)}-${shortHash(lower(`${namespace && `${namespace}-`}${stem(name)}-${kind}`))}`;

/** The stem is for people to read, and may be tidied and cut. The hash is of the identity as it is. */
const byWholeIdentity = nameHash(DNS_SUBDOMAIN, ({ group, kind, namespace, name }: Identity) => ({
  stem: `${name}-${kind}`,
  identity: [group, kind, namespace, name],
}));

const IDENTITY = {
  group: "the object's API group, empty for the core group",
  kind: "its kind",
  namespace: "its namespace, empty if it has none",
  name: "its name",
};

const WEB: Identity = { group: "apps", kind: "Deployment", namespace: "shop", name: "web" };

/** The source is the template. */
export const bindingSite: NameSite<Identity> = {
  id: "propagation.binding",
  description: "the binding of an object that a hub propagates",
  inputs: IDENTITY,
  example: WEB,
  triesAgain: true,
  kind: ResourceBinding,
  clusterScopedKind: ClusterResourceBinding,
  limit: DNS_SUBDOMAIN,
  schemes: [
    { id: "upstream", name: (identity) => ({ name: upstreamBinding(identity) }) },
    randomOnCollision(upstreamBinding),
    byWholeIdentity,
  ],
};

/** The source is the template, and the identity that of the manifest, after overrides. */
export const workSite: NameSite<Identity & { readonly cluster: string }> = {
  id: "propagation.work",
  description: "the Work that takes an object to one member",
  inputs: { ...IDENTITY, cluster: "the member's name" },
  example: { ...WEB, cluster: "eu" },
  triesAgain: true,
  kind: Work,
  namespaceOf: ({ cluster }) => executionSpace(cluster),
  limit: DNS_SUBDOMAIN,
  schemes: [
    { id: "upstream", name: (identity) => ({ name: upstreamWork(identity) }) },
    randomOnCollision(upstreamWork),
    byWholeIdentity,
  ],
};

const SPACE_PREFIX = "karmada-es-";

/** The hub's namespace for the Works of a member. It has no site, since the member is read back out of it. */
export const executionSpace = (cluster: string): string => SPACE_PREFIX + cluster;

export const clusterOfExecutionSpace = (namespace: string): string | undefined =>
  (namespace.startsWith(SPACE_PREFIX) && namespace.slice(SPACE_PREFIX.length)) || undefined;

/** The member that a Work is for. */
export const clusterNameOf = (work: Work): string => clusterOfExecutionSpace(work.metadata.namespace ?? "") ?? "";

export const isReservedNamespace = (namespace: string): boolean =>
  namespace === "karmada-system" || namespace === "karmada-cluster" || namespace.startsWith(SPACE_PREFIX);

/** Stands for a binding in the key of a label, where its name might not fit. */
export const bindingReferenceKey = (binding: Address): string => shortHash(keyAt(binding));

/** What `karmadactl` calls a policy that it writes for one object. `gvk` reads like `apps/v1, Kind=Deployment`. */
export const generatedPolicyName = ({ namespace = "", name }: Address, gvk: string): string =>
  `${stem(name)}-${shortHash(namespace + gvk)}`;
