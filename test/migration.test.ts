import { MINUTE } from "@orrery/model";
import { MIGRATING_SITES, migrationRequest } from "@orrery/propagation";
import { createWorld } from "@orrery/world";
import { describe, expect, test } from "vitest";
import { by } from "./support/api-server.ts";
import { objectsIn } from "./support/management.ts";

const clusters = { hub: { hub: true }, east: { memberOf: "hub", nodes: 1 }, west: { memberOf: "hub", nodes: 1 } };
const SHOP = objectsIn("scenarios/naming/migration/shop.yaml");
const MOVING = ["ResourceBinding", "ClusterResourceBinding", "Work"];
const WEB = { namespace: "shop", name: "web" };

function start(manifests = SHOP) {
  const world = createWorld({ clusters });
  const { api, cache } = world.cluster("hub");
  const kind = (name) => api.catalog.named(name);
  for (const object of manifests) {
    api.create(kind(object.kind), object.metadata.namespace, object, by);
    world.settle();
  }
  const changes = [];
  world.store.changes.subscribe((change) => change.resource !== "events" && changes.push(change));
  const controller = world.controller("propagation.migration");
  return {
    world,
    changes,
    all: (name, cluster = "hub") => world.cluster(cluster).cache.objects.all(kind(name)),
    moving: () => MOVING.flatMap((name) => cache.objects.all(kind(name))),
    crash: (afterWrites) => world.supervisor.crash({ controller, afterWrites, down: MINUTE }),
    wait: () => world.advanceTo(world.now() + MINUTE),
    patch: (name, address, body) => (api.patch(kind(name), address, { type: "merge", body }, by), world.settle()),
    remove: (name, address) => (api.delete(kind(name), address, {}, by), world.settle()),
    migrate(scheme = "name-hash") {
      for (const { id } of MIGRATING_SITES) world.registry.choose(id, scheme);
      const request = migrationRequest(MIGRATING_SITES);
      api.patch(request.kind, request.address, request.patch, by);
      world.settle();
    },
  };
}

const namesOf = (objects) => objects.map(({ metadata }) => `${metadata.namespace}/${metadata.name}`).toSorted();

/** Versions and times tell how the world came to a state, and are no part of it. */
const PATH_DEPENDENT = /^(resourceVersion|managedFields|creationTimestamp|generation)$|(Time|bservedGeneration)$/;

/** Uids are drawn in turn, and a loser's retry may come while the migration is down. */
const withoutUid = (object) => ({ ...object, metadata: { ...object.metadata, uid: undefined } });

const stateOf = (hub) =>
  [
    ...hub.moving().map(withoutUid),
    ...hub.all("Namespace"),
    ...hub.all("Deployment", "east"),
    ...hub.all("ClusterRole", "west"),
  ]
    .map((object) => JSON.stringify(object, (key, value) => (PATH_DEPENDENT.test(key) ? undefined : value)))
    .toSorted()
    .map((text) => JSON.parse(text));

/** What happened in the members, besides changes to annotations and status. */
const disturbances = ({ changes }) =>
  changes
    .filter(({ cluster }) => cluster !== "hub")
    .filter(({ object, old, type }) => type !== "update" || JSON.stringify(object.spec) !== JSON.stringify(old.spec))
    .map(({ type, cluster, key }) => `${type} ${cluster} ${key}`)
    .toSorted();

const LOSER_ARRIVES = ["create east team.reader", "create west team.reader"];

describe("a migration that crashes after each possible write", () => {
  const calm = start();
  const before = namesOf(calm.moving());
  const counter = calm.crash(1000);
  calm.migrate();
  const writes = Array.from({ length: 1000 - counter.writesLeft }, (_, index) => index + 1);

  test("has every name to change", () => {
    expect(namesOf(calm.moving()).filter((name) => before.includes(name))).toEqual([]);
    expect(writes.length).toBeGreaterThan(4 * before.length);
    expect(JSON.stringify(stateOf(calm))).not.toContain("orrery.dev/");
  });

  test.each(writes)("ends in the same state: write %i", (afterWrites) => {
    const hub = start();
    const outage = hub.crash(afterWrites);
    hub.migrate();
    expect(outage.state).toBe("down");
    hub.wait();
    expect(stateOf(hub)).toEqual(stateOf(calm));
    expect(disturbances(hub)).toEqual(LOSER_ARRIVES);
    const scheduled = hub.changes.filter(({ writer }) => writer === "propagation.scheduler");
    expect(new Set(scheduled.map(({ object }) => object.spec.resource.name))).toEqual(new Set(["team.reader"]));
  });

  test.each(writes)("lets a workload be scaled, or deleted, while it is down: write %i", (afterWrites) => {
    const hub = start();
    hub.crash(afterWrites);
    hub.migrate();
    const replicas = afterWrites % 2 === 0 ? 6 : 0;
    if (replicas) hub.patch("Deployment", WEB, { spec: { replicas } });
    else hub.remove("Deployment", WEB);
    const count = () => hub.all("Pod", "east").length + hub.all("Pod", "west").length;
    const meanwhile = count();
    hub.wait();
    expect([meanwhile, count()]).toEqual([replicas, replicas]);
    expect(hub.all("Work")).toHaveLength(replicas ? 10 : 6);
    expect(JSON.stringify(stateOf(hub))).not.toContain("orrery.dev/");
  });
});

test.each(["name-hash", "random-on-collision"])("to %s lets the loser in, and a second changes nothing", (scheme) => {
  const hub = start();
  hub.migrate(scheme);
  expect(disturbances(hub)).toEqual(LOSER_ARRIVES);
  hub.changes.length = 0;
  hub.migrate(scheme);
  expect(hub.changes.map(({ key }) => key)).toEqual(["karmada-system", "karmada-system"]);
});

test("back to a scheme with a collision leaves one of the two its name, and deletes nothing", () => {
  const hub = start();
  hub.migrate();
  hub.migrate("upstream");
  expect(namesOf(hub.all("ResourceBinding"))).toEqual(["shop/settings-configmap", "shop/web-deployment"]);
  expect(hub.moving()).toHaveLength(14);
  expect(disturbances(hub)).toEqual(LOSER_ARRIVES);
});

test("to names that are invalid moves nothing, and says why", () => {
  const hub = start();
  const before = namesOf(hub.moving());
  hub.migrate({ cel: "name + '_'" });
  expect(namesOf(hub.moving())).toEqual(before);
  expect(hub.world.registry.problems.map(({ problem }) => problem)).toContain("invalid");
  expect(disturbances(hub)).toEqual([]);
});

test("the binding whose Work was overwritten gets one of its own", () => {
  const spaces = ["t-9f39b6", "t-43782e"];
  const hub = start([
    ...spaces.map((name) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name } })),
    {
      apiVersion: "policy.karmada.io/v1alpha1",
      kind: "ClusterPropagationPolicy",
      metadata: { name: "settings" },
      spec: { resourceSelectors: [{ apiVersion: "v1", kind: "ConfigMap", name: "settings" }], placement: {} },
    },
    ...spaces.map((namespace) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "settings", namespace } })),
  ]);
  expect(hub.all("Work")).toHaveLength(6);
  hub.migrate();
  expect(hub.all("Work")).toHaveLength(8);
  expect(disturbances(hub)).toEqual([]);
});

test("brings no edit to a workload that its policy has let go", () => {
  const hub = start();
  hub.remove("PropagationPolicy", WEB);
  hub.patch("Deployment", WEB, { spec: { minReadySeconds: 5 } });
  hub.migrate();
  expect(namesOf(hub.all("ResourceBinding"))).not.toContain("shop/web-deployment");
  expect(disturbances(hub)).toEqual(LOSER_ARRIVES);
});

test("a member that is cut off holds nothing up, and loses nothing", () => {
  const hub = start();
  hub.world.fleet.links.cut("hub", "east");
  hub.wait();
  hub.migrate();
  expect(JSON.stringify(stateOf(hub))).not.toContain("orrery.dev/");
  hub.world.fleet.links.heal("east");
  hub.wait();
  expect(disturbances(hub)).toEqual(LOSER_ARRIVES);
});
