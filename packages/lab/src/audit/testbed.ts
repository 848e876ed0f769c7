// The world that a set of manifests needs.
import { ApiError, groupOf, InputError, type Labels, sortedEntries } from "@orrery/model";
import { Cluster, type PropagationPolicy } from "@orrery/propagation";
import { type Manifest, namespaceOf, textAt } from "@orrery/scenario";
import { type ClusterOptions, createWorld, type World, type WorldOptions } from "@orrery/world";
import { typeOf } from "./manifest.ts";
import { isMemberName, type Member, membersFor } from "./members.ts";

export const BY_AUDIT = { writer: "audit", reason: "the audit needs it" };

export interface Testbed {
  readonly world: World;
  /** The cluster that gets the manifests: the hub, if there is one. */
  readonly entry: string;
  /** A cluster that runs workloads and belongs to no hub. */
  readonly plain: string;
  readonly members: readonly string[];
  readonly hasTopology: boolean;
  readonly assumptions: readonly string[];
}

/** No name depends on where a pod runs, and the audit itself starts the first run of each schedule. */
const IDLE = ["lifecycle.scheduler", "cronjob", "advancedcronjob"];

export const declaresMember = (manifest: Manifest): boolean =>
  typeOf(manifest) === typeOf(Cluster) && isMemberName(textAt(manifest, "metadata", "name") ?? "");

/** As a hub would store them. One that it refuses is left out here, and reported when it is applied. */
function asStored<T>(manifests: readonly Manifest[]): T[] {
  const world = createWorld({ clusters: { hub: { hub: true } } });
  const { api } = world.cluster();
  const stored = manifests.flatMap((manifest, index) => {
    try {
      const kind = api.catalog.ofManifest(manifest.apiVersion, manifest.kind);
      const { labels } = Object(manifest.body.metadata) as { labels?: unknown };
      const name = declaresMember(manifest) ? textAt(manifest, "metadata", "name") : `policy-${index}`;
      const namespace = namespaceOf(manifest, kind);
      const spaces = api.catalog.named("namespaces");
      if (namespace && !api.find(spaces, { name: namespace }))
        api.create(spaces, undefined, { metadata: { name: namespace } }, BY_AUDIT);
      return [api.create(kind, namespace, { ...manifest.body, metadata: { name, labels } }, BY_AUDIT) as T];
    } catch (error) {
      if (error instanceof ApiError || error instanceof InputError) return [];
      throw error;
    }
  });
  world.close();
  return stored;
}

function membersOf(manifests: readonly Manifest[]): Map<string, Member> {
  const policies = manifests.filter(({ apiVersion }) => groupOf(apiVersion) === "policy.karmada.io");
  const clusters = manifests.filter(declaresMember);
  if (policies.length + clusters.length === 0) return new Map();
  const declared = asStored<Cluster>(clusters).map(({ metadata, spec: { provider, region, zones: [zone] = [] } }) => {
    const fields = { ...(provider && { provider }), ...(region && { region }), ...(zone && { zone }) };
    return [metadata.name, { labels: metadata.labels ?? {}, fields }] as const;
  });
  const known = policies.filter(({ kind }) => /(Propagation|Override)Policy$/.test(kind));
  return membersFor(asStored<PropagationPolicy>(known), new Map(declared));
}

function describeMember([name, { labels, fields }]: [string, Member]): string {
  const marks = [labels, fields].flatMap((each: Labels) => sortedEntries(each).map((pair) => pair.join("=")));
  return marks.length > 0 ? `${name} (${marks.join(", ")})` : name;
}

export function testbedFor(manifests: readonly Manifest[], { naming, plugins }: WorldOptions): Testbed {
  const members = membersOf(manifests);
  const unused = (name: string): string => (members.has(name) ? unused(`${name}-0`) : name);
  const [hub, plain] = [unused("hub"), unused("main")];
  const clusters: Record<string, ClusterOptions> = { [plain]: { nodes: 1 } };
  const assumptions = ["there are enough nodes for every pod"];
  if (members.size > 0) {
    // A hub divides replicas only among members that have room for them.
    const nodes = 1 + Math.ceil(manifests.length / 30);
    clusters[hub] = { hub: true };
    for (const [name, { labels }] of members) clusters[name] = { memberOf: hub, labels, nodes };
    assumptions.push(`a hub with the members ${[...members].map(describeMember).join(", ")}`);
  }

  const topology = manifests.filter(({ apiVersion }) => groupOf(apiVersion) === "cluster.x-k8s.io");
  const rules = topology.some(({ apiVersion }) => apiVersion.endsWith("/v1beta2")) ? "v1.14" : "v1.0";
  if (topology.length > 0) assumptions.push(`topology.rules is ${rules}, which serves the manifests' version`);

  const world = createWorld({ clusters, naming, plugins, disable: IDLE, settings: { "topology.rules": rules } });
  for (const [name, { fields }] of members) {
    // Unless it is said otherwise, each is in a place of its own, so that policies can spread over them.
    const { provider = name, region = name, zone = name } = fields;
    const body = { spec: { provider, region, zones: [zone] } };
    world.cluster(hub).api.patch(Cluster, { name }, { type: "merge", body }, BY_AUDIT);
  }
  const entry = members.size > 0 ? hub : plain;
  return { world, entry, plain, members: [...members.keys()], hasTopology: topology.length > 0, assumptions };
}
