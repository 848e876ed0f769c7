import { readFileSync } from "node:fs";
import { sortedEntries } from "@orrery/model";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { place } from "./place.ts";
import { Refusal } from "./refusal.ts";

const DEPLOYMENTS = [{ groupVersion: "apps/v1", resources: [{ name: "deployments", kind: "Deployment" }] }];

const clusterOf = ({ name, labels, available, allocatable, allocated, missingAPI, ...spec }) => ({
  metadata: { name, labels },
  spec,
  status: {
    apiEnablements: missingAPI ? [] : DEPLOYMENTS,
    resourceSummary: { allocatable: allocatable ?? { pods: String(available ?? 0) }, allocated },
  },
});

function decide({ uid, replicas, placement, requests, previous = {}, fresh = false, evicting = [], clusters }) {
  const spec = {
    resource: { apiVersion: "apps/v1", kind: "Deployment", name: "web", uid },
    replicas,
    placement,
    replicaRequirements: requests && { resourceRequest: requests },
    clusters: sortedEntries(previous).map(([name, count]) => ({ name, replicas: count })),
    gracefulEvictionTasks: evicting.map((fromCluster) => ({ fromCluster })),
  };
  const result = place({ spec, affinity: placement.clusterAffinity, isFresh: fresh }, clusters.map(clusterOf));
  if (result instanceof Refusal) return { error: result.reason, message: result.message };
  return { clusters: Object.fromEntries(result.map((target) => [target.name, target.replicas ?? 0])) };
}

describe.each(["replicas", "placement"])("Karmada's own answers: %s", (file) => {
  const path = new URL(`../../../../test/vectors/karmada-${file}.json`, import.meta.url);
  test.each(JSON.parse(readFileSync(path, "utf8")))("case %#", ({ input, expected }) => {
    expect(decide(input)).toEqual(expected);
  });
});

const divided = (more) => ({ replicaScheduling: { replicaSchedulingType: "Divided", ...more } });
const STATIC = divided({});
const BY_CAPACITY = [
  divided({ replicaDivisionPreference: "Aggregated" }),
  divided({ weightPreference: { dynamicWeight: "AvailableReplicas" } }),
];
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

test("replicas divided by capacity add up, fit, stay put, and are refused only for want of room", () => {
  const members = fc.array(fc.record({ available: fc.nat(30), has: fc.nat(8) }), { minLength: 1, maxLength: 15 });
  const inputs = [members, fc.integer({ min: 1, max: 200 }), fc.constantFrom(...BY_CAPACITY), fc.uuid()];
  const property = fc.property(...inputs, fc.boolean(), (drawn, replicas, placement, uid, fresh) => {
    const clusters = drawn.map(({ available }, i) => ({ name: `m${i}`, available }));
    const previous = Object.fromEntries(drawn.flatMap(({ has }, i) => (has ? [[`m${i}`, has]] : [])));
    const wish = { uid, replicas, placement, previous, fresh, clusters };
    const rooms = drawn.map(({ available, has }) => available + has);

    const { clusters: placed, error } = decide(wish);

    expect(error).toBe(sum(rooms) < replicas ? "Unschedulable" : undefined);
    if (!placed) return;
    expect(sum(Object.values(placed))).toBe(replicas);
    expect(rooms.filter((room, i) => placed[`m${i}`] > room)).toEqual([]);
    expect(decide({ ...wish, clusters: clusters.toReversed() }).clusters).toEqual(placed);
    expect(decide({ ...wish, previous: placed, fresh: false }).clusters).toEqual(placed);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("under static weights one more replica goes to one cluster and moves no other, at any size", () => {
  const weights = fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 1, maxLength: 10 });
  const property = fc.property(weights, fc.integer({ min: 1, max: 2 ** 31 - 2 }), (drawn, replicas) => {
    const clusters = drawn.map((_, i) => ({ name: `m${i}`, available: 0 }));
    const staticWeightList = drawn.map((weight, i) => ({ targetCluster: { clusterNames: [`m${i}`] }, weight }));
    const placement = divided({ weightPreference: { staticWeightList } });
    const [before, after] = [replicas, replicas + 1].map((n) => decide({ replicas: n, placement, clusters }).clusters);

    expect(sum(Object.values(before))).toBe(replicas);
    expect(clusters.map(({ name }) => (after[name] ?? 0) - (before[name] ?? 0)).filter(Boolean)).toEqual([1]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a workload at zero replicas goes everywhere, unless it has requests", () => {
  const wish = { replicas: 0, placement: STATIC, clusters: [{ name: "eu", available: 1 }] };
  expect(decide(wish).clusters).toEqual({ eu: 0 });
  expect(decide({ ...wish, requests: { cpu: "1" } }).clusters).toEqual({});
});

test("a quantity may be a bare number, and one that cannot be read refuses the binding", () => {
  const clusters = [{ name: "eu", allocatable: { pods: 110, cpu: 4 } }];
  const wish = { replicas: 2, placement: BY_CAPACITY[0], clusters };
  expect(decide({ ...wish, requests: { cpu: 2 } }).clusters).toEqual({ eu: 2 });
  expect(decide({ ...wish, requests: { cpu: "1e0.5" } }).error).toBe("SchedulerError");
});
