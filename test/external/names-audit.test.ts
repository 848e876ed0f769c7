import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, Folder } from "../support/command.ts";

test("the audit finds nothing in published applications", async () => {
  const { status, report } = await new Folder().json("names", "audit", join(CHECKOUT, "../shared/upstream/apps"));

  expect(report).toMatchObject({ findings: [], errors: [] });
  expect(report.tree.length).toBeGreaterThan(10);
  expect(status).toBe(0);
});
