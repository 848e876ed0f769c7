import { expect, test } from "vitest";
import {
  allChanges,
  branchesOf,
  configMap,
  deployment,
  everyItem,
  fleetOf,
  outline,
  recorded,
  shipped,
} from "../../test/recorded.ts";

const everyFleet = (views) => {
  const { firstVersion, lastVersion } = views.summary();
  return Array.from({ length: lastVersion - firstVersion + 1 }, (_, index) => fleetOf(views, firstVersion + index));
};

const withoutRepeats = (values) => values.filter((value, place) => value !== values[place - 1]);

test("a cluster begins with its nodes alone, and then shows who owns what", async () => {
  const views = await recorded([{ apply: deployment("web", 2) }]);
  const [before] = fleetOf(views, views.summary().firstVersion).clusters;
  expect(before).toMatchObject({ name: "main", isHub: false, isCutOff: false, roots: [] });
  expect(outline(before.nodes)).toEqual(Array(3).fill("Node healthy Ready"));
  expect(outline(fleetOf(views).clusters[0].roots)).toEqual([
    "Deployment healthy 2/2 ready",
    "  ReplicaSet healthy 2/2 ready",
    "    Pod healthy Running",
    "    Pod healthy Running",
  ]);
});

test("an object whose owner is gone is a root", async () => {
  const views = await recorded([{ apply: deployment("web", 1) }, { delete: { kind: "Deployment", name: "web" } }]);
  const { version } = allChanges(views).find(({ type, object }) => type === "delete" && object.kind === "ReplicaSet");
  const kinds = fleetOf(views, version).clusters[0].roots.map(({ object }) => object.kind);
  expect(kinds).toEqual(["ReplicaSet"]);
});

test("a hub shows template, binding and Works as a tree, and a member is cut off while the partition lasts", async () => {
  const views = await shipped("propagation/failover/partition.yaml");
  const fault = views.summary().marks.find(({ type }) => type === "fault");
  const { clusters } = fleetOf(views, fault.after);
  expect(clusters.map(({ name, isHub, memberOf }) => [name, isHub, memberOf])).toEqual([
    ["hub", true, undefined],
    ["eu", false, "hub"],
    ["us", false, "hub"],
  ]);
  expect(outline(clusters[0].roots)).toEqual([
    "Cluster healthy Ready",
    "Cluster healthy Ready",
    "Deployment healthy 2/2 ready",
    "  ResourceBinding healthy 2/2 applied",
    "    Work healthy applied in eu",
    "    Work healthy applied in us",
    "PropagationPolicy plain",
  ]);
  const cutOff = everyFleet(views).map((fleet) =>
    fleet.clusters
      .filter(({ isCutOff }) => isCutOff)
      .map(({ name }) => name)
      .join(),
  );
  expect(withoutRepeats(cutOff)).toEqual(["", "us", ""]);
});

test("Cluster API's clusters come and go, and no two objects ever change places", async () => {
  const views = await shipped("topology/fleet.yaml");
  const fleets = everyFleet(views);
  expect(withoutRepeats(fleets.map(({ clusters }) => clusters.map(({ name }) => name).join()))).toEqual([
    "hub,management",
    "hub,management,default/eu",
    "hub,management,default/eu,default/us",
    "hub,management,default/eu",
  ]);
  const lines = outline(fleets.at(-1).clusters[1].roots);
  expect(lines).toEqual(
    expect.arrayContaining([
      "Cluster healthy Provisioned",
      "  MachineDeployment healthy 2/2 ready",
      "    MachineSet healthy 2/2 ready",
      expect.stringMatching(/^ {6}Machine healthy Running, v1\.\d+\.\d+$/),
      "        DockerMachine healthy Ready",
    ]),
  );

  const neighbours = new Set();
  for (const fleet of fleets) {
    for (const siblings of [
      ...fleet.clusters.map(({ roots }) => roots),
      ...branchesOf(fleet).map(({ children }) => children),
    ]) {
      const uids = siblings.flatMap(({ object }) => object?.uid ?? []);
      for (const [place, uid] of uids.entries()) neighbours.add(`${uids[place - 1]} ${uid}`);
    }
  }
  expect([...neighbours].filter((pair) => neighbours.has(pair.split(" ").toReversed().join(" ")))).toEqual([]);
});

test("many siblings fold into counts, open bit by bit, and never hide the object of the change", async () => {
  const views = await recorded([{ apply: deployment("web", 40) }]);
  const foldIn = (fleet) => everyItem(fleet.clusters[0].roots).find(({ type }) => type === "fold");
  const { id, counts } = foldIn(fleetOf(views));
  expect(counts).toEqual({ healthy: 34 });
  expect(foldIn(fleetOf(views, Infinity, [id])).counts).toEqual({ healthy: 10 });
  expect(foldIn(fleetOf(views, Infinity, [id, id]))).toBeUndefined();
  for (const fleet of everyFleet(views).slice(1)) {
    expect(branchesOf(fleet).map(({ object }) => object.uid)).toContain(fleet.change.object.uid);
  }
});

test("many members fold, and their hub comes first", async () => {
  const members = Array.from({ length: 20 }, (_, index) => [`m${index}`, { memberOf: "hub", nodes: 0 }]);
  const clusters = { ...Object.fromEntries(members), hub: { hub: true } };
  const views = await recorded([{ apply: configMap("a"), cluster: "m15" }, { fault: { partition: "m19" } }], {
    clusters,
  });
  const fleet = fleetOf(views);
  expect(fleet.clusters.map(({ name }) => name)).toEqual(["hub", "m0", "m1", "m2", "m3", "m4", "m15"]);
  expect(fleet.moreClusters.counts).toEqual({ healthy: 13, failing: 1 });
  expect(fleetOf(views, Infinity, [fleet.moreClusters.id]).clusters).toHaveLength(21);
});

test("sets that are each small enough to draw are folded when together they are not", async () => {
  const clusters = Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`c${index}`, { nodes: 1 }]));
  const apply = Array.from({ length: 8 }, (_, index) => deployment(`web-${index}`, 10));
  const [{ roots }] = fleetOf(await recorded([{ apply }], { clusters })).clusters;
  expect(roots).toHaveLength(8);
  expect(everyItem(roots).filter(({ type }) => type === "object")).toHaveLength(50);
});

test.each([
  ["pods/crash-loop.yaml", "Pod failing CrashLoopBackOff"],
  ["pods/run-to-completion.yaml", "Pod done Completed"],
  ["pods/never-ready.yaml", "Pod progressing Running, 0/1 ready"],
  ["scheduling/no-nodes.yaml", "Pod failing Unschedulable"],
  ["nodes/node-down.yaml", "Node failing NotReady"],
  ["jobs/failures.yaml", /^Job failing Failed, 0\/1/],
  ["daemonsets/nodes.yaml", /^DaemonSet healthy (\d)\/\1 ready/],
  ["statefulsets/ordinals.yaml", /^StatefulSet healthy (\d)\/\1 ready/],
  ["cronjobs/concurrency.yaml", "CronJob healthy 1 active"],
  ["broadcastjobs/completion.yaml", /^BroadcastJob done completed, (\d)\/\1/],
  ["garbage-collection/finalizer.yaml", "deleting Terminating"],
  ["propagation/placement/no-cluster-fits.yaml", "ResourceBinding failing NoClusterFit"],
])("%s shows %s", async (file, wanted) => {
  const branches = everyFleet(await shipped(file)).flatMap(branchesOf);
  const seen = new Set(branches.map(({ object, health, status }) => `${object.kind} ${health} ${status}`));
  expect([...seen]).toContainEqual(expect.stringMatching(wanted));
});
