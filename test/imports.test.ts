import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, Folder } from "./support/command.ts";

function checkImports(files) {
  const folder = new Folder({ "apps/cli/src/index.ts": "", ...files });
  return folder.spawn(process.execPath, [join(CHECKOUT, "scripts/check-imports.js"), folder.path]).ended;
}

test("imports from lower rows, from libraries and within a package pass", async () => {
  const source = 'import "@orrery/model";\nimport { map } from "rxjs";\nexport * from "../log.ts";';

  expect(await checkImports({ "packages/store/src/inner/file.ts": source })).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  ['import { World } from "@orrery/world";', "@orrery/world is not from a lower row"],
  ['import type { Patch } from "@orrery/schema";', "@orrery/schema is not from a lower row"],
  ['export {\n  World,\n} from "@orrery/world";', "@orrery/world is not from a lower row"],
  ['import "@orrery/cli";', "@orrery/cli is not from a lower row"],
  ['await import(\n  "@orrery/world"\n);', "@orrery/world is not from a lower row"],
  ["import { World } from '@orrery/world';", "@orrery/world is not from a lower row"],
  ['import "@orrery/model/src/json.ts";', "@orrery/model/src/json.ts reaches past the package's index.ts"],
  ['import "../../model/src/index.ts";', "../../model/src/index.ts leaves its package"],
])("the store may not say %j", async (source, fault) => {
  const { status, stdout } = await checkImports({ "packages/store/src/index.ts": source });

  expect(stdout).toBe(`${join("packages/store/src/index.ts")}: ${fault}\n`);
  expect(status).toBe(1);
});

test("a new package needs a row", async () => {
  const { status, stdout } = await checkImports({ "packages/stray/src/index.ts": "" });

  expect(stdout).toContain("packages/stray has no row");
  expect(status).toBe(1);
});

test("what a removed package or a file browser leaves behind is no package", async () => {
  const leftovers = { "packages/.DS_Store": "", "packages/gone/node_modules/.keep": "" };

  expect(await checkImports(leftovers)).toMatchObject({ status: 0, stderr: "" });
});
