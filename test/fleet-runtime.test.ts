// How a controller reaches, starts and stops other clusters, and what a restart keeps of that.
import { ConfigMap, Node } from "@orrery/builtins";
import { createServer, LiveWorld } from "@orrery/http";
import { defineKind, MINUTE } from "@orrery/model";
import { keyOf, reconcile, reconcileKeys, workQueue } from "@orrery/runtime";
import { ChangeLog } from "@orrery/store";
import { World } from "@orrery/world";
import { ignoreElements, map, tap } from "rxjs";
import { expect, onTestFinished, test } from "vitest";
import { Folder } from "./support/command.ts";

const Secret = defineKind({ group: "", version: "v1", kind: "Secret", plural: "secrets", namespaced: true });
const by = { writer: "test", reason: "a test" };
const at = (name) => ({ namespace: "default", name });
const add = (world, cluster, kind, name) =>
  world.cluster(cluster).api.create(kind, "default", { metadata: at(name) }, by);
const names = (world) => world.clusters.map(({ name }) => name);

function worldWith(run, log) {
  const extensions = [{ name: "test", controllers: [{ name: "test", runsIn: "hubs", run }] }];
  const world = new World({ clusters: { hub: { hub: true }, eu: { nodes: 0 } }, extensions }, log);
  world.settle();
  return world;
}

/** Keeps a cluster for each Secret of the hub. */
const provision = (context) =>
  context.changes(Secret).pipe(
    map(keyOf),
    workQueue(context),
    reconcileKeys(context, (key) =>
      context.cache.get(Secret, key)
        ? context.api.startCluster({ name: key, nodes: 2 })
        : context.api.stopCluster(key, "its Secret is gone"),
    ),
  );

test("changes are held back during a partition, and arrive in order when it is healed", () => {
  const seen = [];
  const world = worldWith(({ fleet }) =>
    fleet
      .cluster("eu")
      .changes(Secret)
      .pipe(
        tap(({ key }) => seen.push(key)),
        ignoreElements(),
      ),
  );
  const partition = world.fleet.links.cut("hub", "eu");
  for (const name of ["b", "a"]) add(world, "eu", Secret, name);
  world.settle();
  expect(seen).toEqual([]);
  expect(partition.isNoticed).toBe(true);

  world.fleet.links.heal("eu");

  expect(seen).toEqual(["default/b", "default/a"]);
});

test("a write across a partition fails, and is tried again until it gets through", () => {
  const world = worldWith((context) =>
    context.changes(Secret).pipe(
      map(keyOf),
      workQueue(context),
      reconcile(context, Secret, function* ({ metadata }) {
        yield* context.fleet.cluster("eu").api.create(ConfigMap, { metadata: at(metadata.name) }, "a copy");
      }),
    ),
  );
  const copy = () => world.cluster("eu").api.find(ConfigMap, at("a"));
  world.fleet.links.cut("hub", "eu");
  add(world, "hub", Secret, "a");
  world.advanceTo(world.now() + MINUTE);
  expect(copy()).toBeUndefined();

  world.fleet.links.heal("eu");
  world.advanceTo(world.now() + MINUTE);

  expect(copy()).toBeDefined();
});

test("a cluster that is started comes up, and one that is stopped leaves nothing and can be started anew", () => {
  const world = worldWith(provision);
  const { size } = world.store;
  for (const _ of [1, 2]) {
    add(world, "hub", Secret, "a");
    world.settle();
    const nodes = world.cluster("default/a").api.list(Node);
    expect(nodes.map(({ spec }) => spec.taints ?? [])).toEqual([[], []]);

    world.cluster("hub").api.delete(Secret, at("a"), {}, by);
    world.settle();
    expect(names(world)).toEqual(["hub", "eu"]);
    expect(world.store.size).toBe(size);
  }
});

test("a restart keeps the clusters that came, those that went, and partitions", () => {
  const file = new Folder().at("world.db");
  const first = worldWith(provision, ChangeLog.inFile(file));
  for (const name of ["a", "b"]) add(first, "hub", Secret, name);
  first.settle();
  first.commit();
  first.cluster("hub").api.delete(Secret, at("a"), {}, by);
  first.fleet.links.cut("hub", "eu");
  first.settle();
  first.commit();
  first.close();

  const second = worldWith(provision, ChangeLog.inFile(file));
  onTestFinished(() => second.close());

  expect(names(second)).toEqual(["hub", "eu", "default/b"]);
  expect(second.cluster("default/b").api.list(Node)).toHaveLength(2);
  expect(second.fleet.links.isOpen("hub", "eu")).toBe(false);
  expect(second.store.version).toBe(first.store.version);
});

test("a watch on a cluster that leaves sees its objects go, and ends", async () => {
  const world = worldWith(provision);
  add(world, "hub", Secret, "a");
  world.settle();
  const live = new LiveWorld(world, { speed: 0 });
  const server = createServer(live, { token: "t" });
  onTestFinished(() => (live.close(), server.close()));
  const url = `${await server.listen({ host: "127.0.0.1", port: 0 })}/clusters/default%2Fa/api/v1/nodes`;
  const headers = { authorization: "Bearer t" };
  const watch = await fetch(`${url}?watch=true`, { headers });

  await live.transact(() => world.cluster("hub").api.delete(Secret, at("a"), {}, by));

  const events = (await watch.text()).trim().split("\n");
  expect(events.map((line) => JSON.parse(line).type)).toEqual(["ADDED", "ADDED", "DELETED", "DELETED"]);
  expect((await fetch(url, { headers })).status).toBe(404);
});
