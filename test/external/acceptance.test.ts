import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, Folder } from "../support/command.ts";

test("the acceptance scenarios over public applications pass", async () => {
  const { status, report } = await new Folder().json("run", join(CHECKOUT, "../shared/acceptance"));

  expect(report.error).toBeUndefined();
  expect(report.scenarios.flatMap(({ failure }) => failure ?? [])).toEqual([]);
  expect(report.passed).toBeGreaterThanOrEqual(4);
  expect(status).toBe(0);
});
