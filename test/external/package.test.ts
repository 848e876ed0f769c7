import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { shippedLessons } from "@orrery/scenario";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { CHECKOUT, Folder } from "../support/command.ts";
import { clientOf, pageUrlIn } from "../support/ui.ts";

/** Where no prebuilt better-sqlite3 is to be had, this compiles it in a third of the time. */
const UNOPTIMIZED = { CFLAGS: "-O0", CXXFLAGS: "-O0" };

test("a fresh checkout packs into a tarball that installs and runs without it", async () => {
  const [source, home] = [new Folder(), new Folder()];
  async function succeed(folder, program, ...args) {
    const { status, stdout, stderr } = await folder.spawn(program, args, UNOPTIMIZED).ended;
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  }
  const orrery = (...args) => succeed(home, home.at("bin/orrery"), ...args);
  const isSource = (path) => ![".git", "node_modules", "dist"].includes(basename(path));
  cpSync(CHECKOUT, source.path, { recursive: true, filter: isSource });

  await succeed(source, "npm", "pack", "--pack-destination", home.path);
  rmSync(source.path, { recursive: true });
  await succeed(home, "npm", "install", "--global", "--prefix", home.path, `./orrery-${manifest.version}.tgz`);

  // The package names a `prepare` script that it does not hold, which npm has no cause to run.
  expect(readdirSync(home.at("lib/node_modules/orrery"))).not.toContain("scripts");
  const installed = (path) => home.at(`lib/node_modules/orrery/${path}`);
  for (const entry of [".", "./vitest"]) expect(existsSync(installed(manifest.exports[entry].types))).toBe(true);
  home.write("lib/use.mjs", 'import { createWorld } from "orrery"; console.log(createWorld().names("Node").join());');
  expect(await succeed(home, process.execPath, "lib/use.mjs")).toBe("node-1,node-2,node-3\n");
  expect(await orrery("--version")).toBe(`${manifest.version}\n`);
  expect(await orrery("run", "--narrate", installed("scenarios/lessons"))).toContain("│ function* resize");
  await orrery("init", "--exercise");
  expect(await orrery("run", "my-replicaset")).toContain("3 passed, 0 failed");
  await orrery("init", "suite/one.yaml");
  await orrery("init", "suite/two.yaml");
  expect(await orrery("run", "suite", "--jobs", "2", "--trace", "trace.db")).toContain("2 passed, 0 failed");
  expect(await orrery("why", "trace.db", "deployment/web")).toContain("created Deployment default/web");

  const ui = home.spawn(home.at("bin/orrery"), ["ui", "--no-open"]);
  await ui.printed("stdout", "Ctrl-C stops it.");
  const { url, ask } = clientOf(pageUrlIn(ui.output.stdout));
  expect(await (await fetch(url)).text()).toContain("<title>Orrery</title>");
  const { lessons } = await ask("start");
  expect(lessons).toHaveLength(shippedLessons().length);
  for (const { id } of lessons)
    expect((await ask("openLesson", { lesson: id })).verdict, id).toEqual({ status: "passed" });
});
