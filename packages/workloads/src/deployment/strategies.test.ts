import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_REPLICAS } from "./annotations.ts";
import { corridor } from "./rollout.ts";
import { rollingStep, scaleOnly } from "./strategies.ts";

const deployment = (replicas, maxSurge, maxUnavailable) => ({
  spec: { replicas, strategy: { type: "RollingUpdate", rollingUpdate: { maxSurge, maxUnavailable } } },
  status: {},
});

const set = (name, replicas, availableReplicas, maxPods = 0) => ({
  metadata: { name, creationTimestamp: "2026-01-01T00:00:00Z", annotations: { [MAX_REPLICAS]: String(maxPods) } },
  spec: { replicas },
  status: { availableReplicas },
});

const inWords = (resizes) => resizes.map((resize) => `${resize.set.metadata.name} to ${resize.replicas}`);
const stepOf = (owner, old, current) => inWords(rollingStep({ deployment: owner, old, current }, current));

test.each([
  [10, "25%", "25%", 13, 8],
  [3, "25%", "25%", 4, 3],
  [3, 0, "10%", 3, 2],
  [2, 1, 5, 3, 0],
  [0, 2, 1, 2, 0],
])(
  "%i replicas, surge %s and unavailable %s allow %i pods and need %i",
  (replicas, surge, unavailable, maxPods, minAvailable) => {
    expect(corridor(deployment(replicas, surge, unavailable))).toEqual({ maxReplicas: maxPods, minAvailable });
  },
);

test("unavailable old pods go before available ones, in a write of their own", () => {
  const old = [set("a", 8, 7), set("b", 2, 0)];
  expect(stepOf(deployment(10, 3, 2), old, set("new", 3, 3))).toEqual(["a to 7", "b to 0", "a to 5"]);
});

test("pods that a shrunk ReplicaSet still reports make no room", () => {
  const old = [set("a", 3, 5), set("b", 1, 0)];
  expect(stepOf(deployment(4, 1, 0), old, set("new", 1, 1))).toEqual(["b to 0"]);
});

test("scaling up in the middle of a rollout fills the new corridor exactly", () => {
  const size = fc.integer({ min: 1, max: 20 });
  const property = fc.property(fc.array(size, { minLength: 2, maxLength: 5 }), size, (sizes, more) => {
    const before = sizes.reduce((a, b) => a + b);
    const [current, ...old] = sizes.map((replicas, index) => set(`set-${index}`, replicas, 0, before));

    const resizes = scaleOnly({ deployment: deployment(before - 1 + more, 1, 0), current, old });

    expect(resizes.reduce((sum, { replicas }) => sum + replicas, 0)).toBe(before + more);
    expect(resizes.filter((resize) => resize.replicas < resize.set.spec.replicas)).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});
