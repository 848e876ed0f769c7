// What a hub propagates: the subjects of bindings and of Works.
import { type JsonRecord, MAX_SUBDOMAIN_LENGTH } from "@orrery/model";
import { collision, growing, type Population, type Staging, type Subject } from "../population.ts";
import { application } from "./vocabulary.ts";

type Identity = Readonly<Record<"group" | "kind" | "namespace" | "name", string>>;
type Row = readonly [group: string, kind: string, name: string];

const RBAC = "rbac.authorization.k8s.io";
const MEMBER = "member";
const OBJECTS_PER_APP = 5;

/** An application's last two objects. A few in a hundred have the kind of name that causes trouble. */
function extras(app: string, namespace: string, luck: number): Row[] {
  const account: Row = ["", "ServiceAccount", app];
  if (luck < 2) return ["networking.istio.io", "gateway.networking.k8s.io"].map((group) => [group, "Gateway", app]);
  if (luck < 3) return [":", "."].map((separator) => [RBAC, "Role", `${app}${separator}reader`]);
  if (luck < 4) return [account, [RBAC, "Role", `${app}_admin`]];
  if (luck < 5) return [account, ["", "Secret", `${`${app}.${namespace}.`.repeat(30).slice(0, 245)}tls`]];
  if (luck < 30) return [account, [RBAC, "ClusterRole", `${namespace}:${app}:viewer`]];
  return [account, luck < 60 ? ["", "Secret", `${app}-tls`] : ["autoscaling", "HorizontalPodAutoscaler", app]];
}

function sampled(seed: number, index: number): Identity {
  const { namespace, app, luck } = application(seed, Math.floor(index / OBJECTS_PER_APP));
  const usual: Row = ["apps", "Deployment", app];
  const rows: Row[] = [
    usual,
    ["", "Service", app],
    ["", "ConfigMap", `${app}-config`],
    ...extras(app, namespace, luck),
  ];
  const [group, kind, name] = rows[index % OBJECTS_PER_APP] ?? usual;
  return { group, kind, namespace: kind === "ClusterRole" ? "" : namespace, name };
}

const definitionOf = ({ group, kind }: Identity): JsonRecord => ({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: `${kind.toLowerCase()}s.${group}` },
  spec: {
    group,
    scope: "Cluster",
    names: { kind, plural: `${kind.toLowerCase()}s` },
    versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object" } } }],
  },
});

const typeOf = ({ group, kind }: Identity) => ({ apiVersion: group ? `${group}/v1` : "v1", kind });

/** A binding needs no member, and without one no Work adds problems of its own. */
function staged(identities: readonly Identity[], hasMember: boolean): Staging {
  const definitions = identities.filter(({ group }) => group !== "" && group !== RBAC).map(definitionOf);
  const namespaces = [...new Set(identities.map(({ namespace }) => namespace))].filter((name) => name !== "");
  const labels = { "namespace.karmada.io/skip-auto-propagation": "true" };
  const setting = [
    ...definitions,
    ...namespaces
      .filter((name) => name !== "default")
      .map((name) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name, labels } })),
  ];
  const selectors = identities.map((identity) => ({ ...typeOf(identity), name: identity.name }));
  const policy = {
    apiVersion: "policy.karmada.io/v1alpha1",
    kind: "ClusterPropagationPolicy",
    metadata: { name: "everywhere" },
    spec: {
      resourceSelectors: [...new Map(selectors.map((one) => [JSON.stringify(one), one])).values()],
      placement: {},
    },
  };
  const manifests = identities.map((identity) => ({
    ...typeOf(identity),
    metadata: { name: identity.name, ...(identity.namespace && { namespace: identity.namespace }) },
  }));
  const steps = [{ apply: [...setting, policy] }, { apply: manifests }];
  if (!hasMember) return { clusters: { hub: { hub: true } }, steps };
  return {
    clusters: { hub: { hub: true }, [MEMBER]: { memberOf: "hub" } },
    // A template without a binding gets no Work. Bindings in different namespaces are never in each other's way.
    ...(namespaces.length < 2 && { naming: { "propagation.binding": "name-hash" } }),
    steps: setting.length > 0 ? [{ cluster: MEMBER, apply: setting }, ...steps] : steps,
  };
}

export function templates(named: "binding" | "work"): Population<Identity> {
  const subject = (identity: Identity): Subject<Identity> => ({
    inputs: { ...identity, ...(named === "work" && { cluster: MEMBER }) },
    namespace: identity.namespace,
  });
  const core = (name: string, namespace = "default", kind = "ConfigMap") =>
    subject({ group: "", kind, namespace, name });
  const role = (name: string) => subject({ group: RBAC, kind: "ClusterRole", namespace: "", name });
  const custom = (group: string) =>
    subject({ group: `${group}.example.com`, kind: "Widget", namespace: "", name: "a" });
  const longest = MAX_SUBDOMAIN_LENGTH;
  return {
    sample: (seed, index) => subject(sampled(seed, index)),
    sourceName: ({ name }) => name,
    probes: [
      collision("equal kinds in different groups", [custom("a"), custom("b")]),
      collision("letter case", [role("a"), role("A")]),
      collision('":" against "."', [role("a:b"), role("a.b")]),
      collision('"." against "-"', [core("a.b"), core("a-b")]),
      collision("equal names of different kinds", [core("a"), core("a", "default", "Secret")]),
      collision("equal names in different namespaces", [core("a", "a"), core("a", "b")]),
      collision("shifted separators", [core("c", "ab"), core("bc", "a")], [core("c", "a-b"), core("b-c", "a")]),
      collision("truncation", ...growing(longest - 1, (stem) => [core(`${stem}a`), core(`${stem}b`)])),
      { cause: "characters", seeks: "invalid", attempts: ["a", "A", "a_b", "a:b", "a::b"].map((name) => [role(name)]) },
      { cause: "a cut at a dot", seeks: "invalid", attempts: growing(longest - 2, (stem) => [core(`${stem}.a`)]) },
      { cause: "length", seeks: "too-long", attempts: growing(longest, (name) => [core(name)]) },
    ],
    variations: [
      (token) => core("a", token),
      (token) => custom(token),
      (token) => core(token),
      (token) => core(token.padStart(longest, "x")),
    ],
    stage: (subjects) =>
      staged(
        subjects.map(({ inputs }) => inputs),
        named === "work",
      ),
  };
}
