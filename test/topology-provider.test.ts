// The simulated provider, and how a Cluster becomes a cluster of the world.
import { Node } from "@orrery/builtins";
import { MINUTE, SECOND } from "@orrery/model";
import { discover, runScenario } from "@orrery/scenario";
import { ChangeLog } from "@orrery/store";
import { World } from "@orrery/world";
import { expect, onTestFinished, test } from "vitest";
import { by } from "./support/api-server.ts";
import { Folder } from "./support/command.ts";
import { objectsIn } from "./support/management.ts";

const CLASS = objectsIn("scenarios/topology/manifests/class.yaml");
const FLEET = { clusters: { hub: { hub: true } }, settings: { "topology.joinHub": "hub" } };
const CLUSTERS = "clusters.cluster.x-k8s.io";
const MEMBERS = "clusters.cluster.karmada.io";

const cluster = (name, replicas = 1) => ({
  apiVersion: "cluster.x-k8s.io/v1beta1",
  kind: "Cluster",
  metadata: { name, labels: { tier: "test" } },
  spec: {
    topology: {
      class: "small",
      version: "v1.33.0",
      controlPlane: { replicas },
      workers: { machineDeployments: [{ class: "worker", name: "general", replicas: 2 }] },
    },
  },
});

function open(options = {}, log) {
  const world = new World(options, log);
  world.settle();
  const { api } = world.cluster();
  const settled =
    (write) =>
    (...given) => {
      write(...given);
      world.settle();
    };
  return {
    world,
    list: (kind) => api.list(api.catalog.named(kind)),
    nodes: (name) => world.cluster(name).api.list(Node),
    advance: (time) => world.advanceTo(world.now() + time),
    create: settled((objects, namespace = "default") => {
      for (const object of objects)
        api.create(api.catalog.ofManifest(object.apiVersion, object.kind), namespace, object, by);
    }),
    patch: settled((kind, address, body) => api.patch(api.catalog.named(kind), address, { type: "merge", body }, by)),
    remove: settled((kind, address) => api.delete(api.catalog.named(kind), address, {}, by)),
  };
}

const shop = { namespace: "default", name: "shop" };

test("a restart in the middle of provisioning neither loses nor repeats the wait", () => {
  const file = new Folder().at("world.db");
  const first = open(FLEET, ChangeLog.inFile(file));
  first.create([...CLASS, cluster("shop")]);
  first.advance(90 * SECOND);
  first.world.commit();
  first.world.close();

  const { world, advance, nodes, list } = open({}, ChangeLog.inFile(file));
  onTestFinished(() => world.close());

  expect(world.store.version).toBe(first.world.store.version);
  advance(29 * SECOND);
  expect(nodes("default/shop")).toHaveLength(1);
  advance(SECOND);
  expect(nodes("default/shop")).toHaveLength(3);
  expect(list(MEMBERS)[0].status.nodeSummary.readyNum).toBe(3);
});

test("a control plane rolls with one spare Machine, reports its version last, and then rests", () => {
  const { world, create, patch, advance, list } = open();
  create([...CLASS, cluster("shop", 3)]);
  advance(3 * MINUTE);
  patch(CLUSTERS, shop, { spec: { topology: { version: "v1.34.0" } } });

  const seen = Array.from({ length: 4 }, () => {
    const [{ status }] = list("KubeadmControlPlane");
    advance(MINUTE);
    return [status.replicas, status.updatedReplicas, status.version];
  });

  expect(seen).toEqual([
    [4, 1, "v1.33.0"],
    [4, 2, "v1.33.0"],
    [4, 3, "v1.33.0"],
    [3, 3, "v1.34.0"],
  ]);
  patch(CLUSTERS, shop, { spec: { topology: { controlPlane: { replicas: 1 } } } });
  advance(120 * MINUTE);
  expect(list("KubeadmControlPlane")[0].status).toMatchObject({ replicas: 1, readyReplicas: 1 });
  expect(world.kernel.nextDue()).toBeUndefined();
});

test("the kinds that ship have room for all that the provider reports", () => {
  const { create, advance, list } = open();
  create([...CLASS, cluster("shop")]);
  advance(2 * MINUTE);

  const objects = ["DockerCluster", "DockerMachine", "KubeadmConfig", "KubeadmControlPlane"].flatMap(list);

  expect(objects).toHaveLength(8);
  expect(objects.flatMap(({ metadata }) => metadata.annotations?.["orrery.dev/provider-report"] ?? [])).toEqual([]);
});

test("a member follows its Cluster's labels, and keeps those that it was given on the hub", () => {
  const { create, patch, list } = open(FLEET);
  create([...CLASS, cluster("shop")]);

  patch(MEMBERS, { name: "shop" }, { metadata: { labels: { mine: "yes" } } });
  patch(CLUSTERS, shop, { metadata: { labels: { tier: null, region: "eu" } } });

  const [{ metadata }] = list(MEMBERS);
  expect(metadata.labels).toMatchObject({ mine: "yes", region: "eu" });
  expect(metadata.labels).not.toHaveProperty("tier");
});

test("of two Clusters of one name, the second is warned of, and joins when the first has gone", () => {
  const { world, create, remove, list } = open(FLEET);
  create([{ apiVersion: "v1", kind: "Namespace", metadata: { name: "other" } }], "");
  for (const namespace of ["default", "other"]) create([...CLASS, cluster("shop")], namespace);
  expect(world.warnings.list().map(({ message }) => message)).toEqual([
    'it cannot join the hub: the member "shop" is the cluster default/shop',
  ]);

  remove(CLUSTERS, shop);

  expect(world.clusters.map(({ name }) => name)).toEqual(["hub", "other/shop"]);
  expect(list(MEMBERS).map(({ spec }) => spec.apiEndpoint)).toEqual(["orrery://other%2Fshop"]);
});

async function run(steps, top = {}) {
  const file = new Folder({ "scenario.yaml": JSON.stringify({ name: "test", ...top, steps }) }).at("scenario.yaml");
  const [entry] = discover([file]);
  const { status, failure } = await runScenario(entry);
  return [status, failure?.message];
}

const threeNodes = { kind: "Node", cluster: "default/shop", count: 3 };
const applied = { apply: [...CLASS, cluster("shop")], settle: false };

test.each([
  ["a check's cluster", { expect: { ...threeNodes, within: "2m" } }],
  ["a step's cluster", { cluster: "default/shop", expect: { kind: "Node", count: 3, within: "2m" } }],
  ["objects()", { expect: { cel: "size(objects('Node', 'default/shop')) == 3", within: "2m" } }],
])("within waits for %s to exist", async (_, step) => {
  expect(await run([applied, step])).toEqual(["passed", undefined]);
});

test("an always begins when its cluster comes, and outlives it", async () => {
  const rest = [applied, { advance: "2m" }, { delete: { kind: "Cluster", name: "shop" } }];
  const atMost = (count) => ({ always: { cel: `size(objects('Node', 'default/shop')) <= ${count}` } });

  expect(await run([atMost(3), ...rest])).toEqual(["passed", undefined]);
  expect(await run([atMost(2), ...rest])).toEqual(["failed", expect.stringContaining("always is broken")]);
});

test("a cluster that never comes passes no check", async () => {
  const none = { ...threeNodes, count: 0 };
  const never = expect.stringContaining('no Cluster has become the cluster "default/shop"');

  expect(await run([{ expect: { ...none, within: "1m" } }])).toEqual(["failed", never]);
  expect(await run([{ always: none }])).toEqual(["failed", never]);
  expect(await run([{ expect: none }])).toEqual(["error", expect.stringContaining('unknown cluster "default/shop"')]);
});

test.each(["main", "hbu"])("joinHub: %s is an error", async (hub) => {
  const settings = { "topology.joinHub": hub };

  expect(await run([{ expect: { kind: "Node" } }], { settings })).toEqual([
    "error",
    expect.stringContaining("which is no hub"),
  ]);
  expect(() => open({ settings }).create([cluster("shop")])).toThrow("the world has no hub of that name");
});
