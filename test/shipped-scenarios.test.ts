import { join } from "node:path";
import { discover, runScenario } from "@orrery/scenario";
import { expect, test } from "vitest";

const entries = discover([join(import.meta.dirname, "../scenarios")]);

test.each(entries.map((entry) => [entry.name ?? entry.file, entry]))("%s", async (_, entry) => {
  const { status, failure } = await runScenario(entry);
  expect({ status, failure }).toEqual({ status: "passed" });
});
