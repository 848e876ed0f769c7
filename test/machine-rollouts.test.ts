import { isDeleting, isTrue, MINUTE } from "@orrery/model";
import { createWorld } from "@orrery/world";
import fc from "fast-check";
import { expect, test } from "vitest";
import { at, by } from "./support/api-server.ts";
import { objectsIn } from "./support/management.ts";

const objects = objectsIn("scenarios/topology/manifests/plain-cluster.yaml");

function start(seed, spec) {
  const world = createWorld({ seed, settings: { "topology.rules": "v1.14" } });
  const { api } = world.cluster();
  const kindOf = (kind, apiVersion = "cluster.x-k8s.io/v1beta2") => api.catalog.stored(apiVersion.split("/")[0], kind);
  const change = (changes) =>
    api.patch(kindOf("MachineDeployment"), at("workers"), { type: "merge", body: { spec: changes } }, by);
  const advance = (time) => world.advanceTo(world.now() + time);
  for (const object of objects) api.create(kindOf(object.kind, object.apiVersion), "default", object, by);
  change(spec);
  advance(10 * MINUTE);
  const workers = () => api.list(kindOf("Machine")).filter(({ metadata }) => metadata.labels.pool === "workers");
  return { store: api.store, change, advance, workers, sets: () => api.list(kindOf("MachineSet")) };
}

test("a rollout keeps within its surge and its unavailability after every change, however it is interrupted", () => {
  const percent = fc.constantFrom(10, 34, 50).map((share) => `${share}%`);
  const limits = fc
    .record({ maxSurge: fc.oneof(fc.nat(2), percent), maxUnavailable: fc.oneof(fc.nat(2), percent) })
    .filter(({ maxSurge, maxUnavailable }) => maxSurge !== 0 || maxUnavailable !== 0);
  const edits = fc.array(fc.record({ patch: fc.nat(2), seconds: fc.nat(150) }), { minLength: 1, maxLength: 3 });

  const property = fc.property(
    fc.nat(),
    fc.integer({ min: 1, max: 5 }),
    limits,
    edits,
    (seed, replicas, rollingUpdate, versions) => {
      const count = (limit, round) =>
        typeof limit === "number" ? limit : round((Number.parseInt(limit) * replicas) / 100);
      const surge = count(rollingUpdate.maxSurge, Math.ceil);
      const unavailable = count(rollingUpdate.maxUnavailable, Math.floor) || (surge === 0 ? 1 : 0);
      const { store, change, advance, workers, sets } = start(seed, {
        replicas,
        rollout: { strategy: { rollingUpdate } },
      });
      const serving = () =>
        workers().filter((machine) => !isDeleting(machine) && isTrue(machine.status ?? {}, "Available"));
      let [most, fewest] = [0, Infinity];
      store.changes.subscribe(() => {
        most = Math.max(most, workers().length);
        fewest = Math.min(fewest, serving().length);
      });

      for (const { patch, seconds } of versions) {
        change({ template: { spec: { version: `v1.32.${patch}` } } });
        advance(seconds * 1000);
      }
      advance(30 * MINUTE);

      expect(most).toBeLessThanOrEqual(replicas + surge);
      expect(fewest).toBeGreaterThanOrEqual(replicas - unavailable);
      expect(serving().map(({ spec }) => spec.version)).toEqual(Array(replicas).fill(`v1.32.${versions.at(-1).patch}`));
      expect(sets()).toHaveLength(1);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 10 });
});
