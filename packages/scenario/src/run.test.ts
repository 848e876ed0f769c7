import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { deployment, folderWith, steps, WEB } from "../test/harness.ts";
import { discover, runScenario } from "./index.ts";

test("a scenario that is run again has the same history and warnings, whatever ran in between", async () => {
  const folder = folderWith({
    "web.yaml": deployment("web"),
    "twice.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {k: a, k: b}}",
    "scenario.yaml": steps(
      WEB,
      "{repeat: 2, apply: twice.yaml}",
      "delete: {kind: Pod, limit: 1}",
      "expect: {kind: Pod, changes: create, count: 4}",
    ),
  });
  const [entry] = discover([join(folder, "scenario.yaml")]);
  const trace = join(folder, "trace.jsonl");
  async function runWith(seed) {
    const { status, warnings, reads } = await runScenario(entry, { seed, trace });
    return { status, warnings, reads, history: readFileSync(trace, "utf8") };
  }

  const [first, other, again] = [await runWith(1), await runWith(2), await runWith(1)];

  expect(first).toMatchObject({ status: "passed", warnings: [{ message: expect.stringMatching("twice"), count: 1 }] });
  expect(other.history).not.toBe(first.history);
  expect(again).toEqual(first);
});
