// Explores the shipped scenarios. `npm test` makes the first few runs of each, and `npm run sweep` many.
import { join } from "node:path";
import { Explorer } from "@orrery/lab";
import { discover } from "@orrery/scenario";
import { expect, test } from "vitest";
import { EXPECTED_FINDINGS } from "./support/expected-findings.ts";

const entries = discover([join(import.meta.dirname, "../scenarios")]);

/** A run of a fleet takes many times as long as that of one cluster. */
const isOfFleet = ({ file }) => /scenarios.(races.)?(propagation|naming|topology|fleet|lessons.1[123])/.test(file);

/** A lesson's checks tell the one history that its notes tell, and the exercise's are there to be failed. */
const isLesson = ({ file }) => /scenarios.lessons/.test(file);

/** The fleets that the short sweep has time for, by name. */
const FEW_FLEETS = [
  "what a Deployment uses follows it, and leaves with it",
  "a member that a policy no longer names loses its Work",
  "a cluster that leaves gives up its replicas, and gets none back when it rejoins",
  "migrating only the bindings moves the collision to the Works",
  "the control plane's old machine template goes at once",
];

const isLong = process.env.SWEEP === "long";
const RUNS = isLong ? 100 : 3;
const swept = entries.filter((entry) => !isOfFleet(entry) || FEW_FLEETS.includes(entry.name));

test.each(swept.map((entry) => [entry.name, entry]))("%s", async (name, entry) => {
  const explorer = await Explorer.of(entry);
  expect(explorer.undisturbed.status).toBe("passed");
  const isExcused = name in EXPECTED_FINDINGS || isLesson(entry);
  for (let run = 0; run < RUNS; run++) {
    const { failure, key, plan } = await explorer.run(run);
    // Only a scenario's own checks are excused: never a controller that throws, fights or leaves something behind.
    if (!failure || (isExcused && key === `${failure.file}:${failure.line}`)) continue;
    expect.fail([`run ${run}:`, ...(await explorer.replay(await explorer.shrink(plan))).story].join("\n"));
  }
});

test("each expected finding names a scenario", () => {
  const names = new Set(entries.map(({ name }) => name));
  expect(Object.keys(EXPECTED_FINDINGS).filter((name) => !names.has(name))).toEqual([]);
});
