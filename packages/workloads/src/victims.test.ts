import { HOUR, SECOND, timestamp } from "@orrery/model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cheapestToLose, leastAdvanced } from "./victims.ts";

const NOW = 1000 * HOUR;

function pod(uid, traits = {}) {
  const {
    node = "quiet",
    phase = "Running",
    ready = true,
    cost = 0,
    readyFor = HOUR,
    restarts = 0,
    age = 9 * HOUR,
  } = traits;
  return {
    metadata: {
      uid,
      creationTimestamp: timestamp(NOW - age),
      annotations: { "controller.kubernetes.io/pod-deletion-cost": String(cost) },
    },
    spec: { nodeName: node },
    status: {
      phase,
      conditions: [{ type: "Ready", status: ready ? "True" : "False", lastTransitionTime: timestamp(NOW - readyFor) }],
      containerStatuses: [{ restartCount: restarts }],
    },
  };
}

const relatives = ["busy", "busy", "quiet"].map((node) => pod("relative", { node }));
const ranked = (pods, order = cheapestToLose(relatives, NOW)) =>
  pods.toSorted(order).map(({ metadata }) => metadata.uid);

/** The weightiest first. */
const HANDICAPS = [
  { node: "" },
  { phase: "Pending" },
  { phase: "Unknown" },
  { ready: false },
  { cost: -1 },
  { node: "busy" },
  { readyFor: SECOND },
  { restarts: 2 },
  { age: 2 * HOUR },
];

test("one handicap outweighs any number of lesser ones", () => {
  const cases = fc
    .nat(HANDICAPS.length - 1)
    .chain((index) => fc.tuple(fc.constant(HANDICAPS[index]), fc.subarray(HANDICAPS.slice(index + 1))));
  const property = fc.property(cases, ([handicap, lesser]) => {
    const pods = [pod("spared", Object.assign({}, ...lesser)), pod("victim", handicap)];
    expect([ranked(pods)[0], ranked(pods.toReversed())[0]]).toEqual(["victim", "victim"]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("between ages within one power of two the uid decides", () => {
  // 2^36 nanoseconds are 68.7 seconds, and 2^37 are 137.4.
  const readyFor = (uid, seconds) => pod(uid, { readyFor: seconds * SECOND });
  expect(ranked([readyFor("b", 69), readyFor("a", 137)])).toEqual(["a", "b"]);
  expect(ranked([readyFor("b", 68), readyFor("a", 69)])).toEqual(["b", "a"]);
});

test("a Job goes by exact ages, and pays no heed to the deletion cost", () => {
  const pods = [
    pod("a", { readyFor: 71 * SECOND, cost: -1 }),
    pod("b", { readyFor: 70 * SECOND }),
    pod("c", { ready: false }),
  ];
  expect(ranked(pods, leastAdvanced)).toEqual(["c", "b", "a"]);
});
