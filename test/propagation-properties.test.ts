// What holds of propagation whatever the members, the policy and the history.
import { Deployment, Pod } from "@orrery/builtins";
import { HOUR } from "@orrery/model";
import { PropagationPolicy, ResourceBinding } from "@orrery/propagation";
import { createWorld } from "@orrery/world";
import fc from "fast-check";
import { expect, test } from "vitest";
import { by } from "./support/api-server.ts";
import { deployment, policy } from "./support/fleets.ts";

const web = { namespace: "default", name: "web" };
const sum = (numbers) => numbers.reduce((a, b = 0) => a + b, 0);

const members = fc.array(fc.record({ nodes: fc.integer({ min: 1, max: 3 }), weight: fc.integer({ min: 1, max: 9 }) }), {
  minLength: 1,
  maxLength: 5,
});

const weighted = (weightPreference) => ({ replicaDivisionPreference: "Weighted", weightPreference });

const DIVISIONS = {
  even: () => ({}),
  static: (all) =>
    weighted({
      staticWeightList: all.map(({ weight }, i) => ({ targetCluster: { clusterNames: [`m${i}`] }, weight })),
    }),
  dynamic: () => weighted({ dynamicWeight: "AvailableReplicas" }),
  aggregated: () => ({ replicaDivisionPreference: "Aggregated" }),
};

const histories = fc.record({
  seed: fc.nat(),
  members,
  division: fc.constantFrom(...Object.keys(DIVISIONS)),
  sizes: fc.array(fc.nat(25), { minLength: 1, maxLength: 4 }),
  propagationPolicy: fc.constantFrom("Background", "Foreground"),
  isCutOff: fc.boolean(),
});

function fleetOf({ seed, members: all, division }) {
  const clusters = Object.fromEntries(all.map(({ nodes }, i) => [`m${i}`, { nodes, memberOf: "hub" }]));
  const world = createWorld({ seed, clusters: { hub: { hub: true }, ...clusters } });
  const replicaScheduling = { replicaSchedulingType: "Divided", ...DIVISIONS[division](all) };
  world.cluster().api.create(PropagationPolicy, "default", policy({ placement: { replicaScheduling } }), by);
  world.settle();
  return world;
}

const inventory = (world) =>
  world.clusters.flatMap(
    ({
      name,
      api: {
        store: { objects },
      },
    }) =>
      objects
        .resourcesInUse()
        .filter((resource) => resource !== "events")
        .flatMap((resource) => objects.table({ resource }).all())
        .map(({ kind, metadata }) => `${name} ${kind} ${metadata.namespace}/${metadata.name}`)
        .toSorted(),
  );

test("divided replicas add up, and deleting the template leaves nothing behind", () => {
  const property = fc.property(histories, (history) => {
    const world = fleetOf(history);
    const [{ api: hub }, ...rest] = world.clusters;
    const before = inventory(world);

    hub.create(Deployment, "default", deployment("web", 1), by);
    for (const replicas of history.sizes) {
      hub.patch(Deployment, web, { type: "merge", body: { spec: { replicas } } }, by);
      world.settle();
      const [{ spec }] = hub.list(ResourceBinding);
      const shares = rest.map(({ name }) => spec.clusters?.find((target) => target.name === name)?.replicas ?? 0);
      expect(sum(shares)).toBe(replicas);
      expect(rest.map(({ api }) => api.list(Pod).length)).toEqual(shares);
      expect(hub.find(Deployment, web).status.readyReplicas ?? 0).toBe(replicas);
    }

    if (history.isCutOff) world.fleet.links.cut("hub", "m0");
    hub.delete(Deployment, web, { propagationPolicy: history.propagationPolicy }, by);
    world.advanceTo(world.now() + HOUR);
    world.fleet.links.heal("m0");
    world.advanceTo(world.now() + HOUR);

    expect(inventory(world)).toEqual(before);
    expect(world.kernel.nextDue()).toBeUndefined();
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
