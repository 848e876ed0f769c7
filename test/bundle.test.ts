import { cpSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, Folder } from "./support/command.ts";
import { passing } from "./support/scenarios.ts";

/** How the chunks of a passing run were loaded, and all that the loaders told. */
async function loading(folder, command, ...flags) {
  folder.write("a.yaml", passing("one"));
  const running = folder.spawn(process.execPath, [...flags, command, "run", "a.yaml"], { NODE_DEBUG: "module" });
  const { status, stderr } = await running.ended;
  expect(status).toBe(0);
  return { from: [...new Set(stderr.match(/(?<=\.js from )\w+$/gm))], told: stderr };
}

test("a plain run starts from bytecode, and does not load SQLite", async () => {
  const { from, told } = await loading(new Folder(), join(CHECKOUT, "bin/orrery.js"));

  expect(from).toEqual(["bytecode"]);
  expect(told).not.toContain("better-sqlite3");
});

test("a run compiles the source when V8's flags are not those of the build", async () => {
  const { from } = await loading(new Folder(), join(CHECKOUT, "bin/orrery.js"), "--no-opt");

  expect(from).toEqual(["source"]);
});

test("a run compiles the source when another Node made the bytecode, and writes none", async () => {
  const folder = new Folder();
  for (const name of ["bin", "dist"]) cpSync(join(CHECKOUT, name), folder.at(name), { recursive: true });
  const [built] = readdirSync(folder.at("dist/bytecode"));
  renameSync(folder.at(`dist/bytecode/${built}`), folder.at("dist/bytecode/v18.0.0-linux-x64"));

  const { from } = await loading(folder, "bin/orrery.js");

  expect(from).toEqual(["source"]);
  expect(readdirSync(folder.at("dist/bytecode"))).toEqual(["v18.0.0-linux-x64"]);
});
