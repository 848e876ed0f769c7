import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

test("the committed type table is what the real server gives", () => {
  const script = join(import.meta.dirname, "../../scripts/type-table/generate.js");

  const { status, stderr } = spawnSync(process.execPath, [script, "--check"], { encoding: "utf8" });

  expect(status, stderr).toBe(0);
});
