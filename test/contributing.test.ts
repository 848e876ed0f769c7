import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { createWorld } from "@orrery/library";
import { expect, test } from "vitest";
import { CHECKOUT, Folder } from "./support/command.ts";
import { filesOf } from "./support/manual.ts";

test("the controller of CONTRIBUTING.md compiles, and does what the page says", async () => {
  const compilerOptions = { incremental: false, typeRoots: [join(CHECKOUT, "node_modules/@types")] };
  const folder = new Folder({
    "package.json": '{"type": "module"}',
    "tsconfig.json": JSON.stringify({ extends: join(CHECKOUT, "tsconfig.json"), compilerOptions, include: ["*.ts"] }),
    "expiry.ts": filesOf("CONTRIBUTING.md")["packages/lifecycle/src/config-map-expiry.ts"],
  });
  symlinkSync(join(CHECKOUT, "packages/lifecycle/node_modules"), folder.at("node_modules"));
  const tsc = folder.spawn(process.execPath, [join(CHECKOUT, "node_modules/typescript/bin/tsc")]);
  expect(await tsc.ended).toMatchObject({ status: 0, stdout: "" });

  const { configMapExpiry } = await import(folder.at("expiry.ts"));
  const world = createWorld({ extensions: [{ name: "example", controllers: [configMapExpiry] }] });
  world.apply({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "brief", labels: { temporary: "yes" } } });
  world.apply({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "kept" } });
  world.advance("59m");
  expect(world.names("ConfigMap")).toContain("brief");
  world.advance("1m");
  expect(world.names("ConfigMap")).not.toContain("brief");
  expect(world.names("ConfigMap")).toContain("kept");
});
