import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { shippedLessons } from "@orrery/scenario";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { CHECKOUT, Folder } from "../support/command.ts";
import { realProgram } from "../support/control-plane.ts";
import { filesOf } from "../support/manual.ts";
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
  const prefix = home.at("my tools");
  const command = join(prefix, "bin/orrery");
  const installed = (path) => join(prefix, "lib/node_modules/orrery", path);
  const orrery = (...args) => succeed(home, command, ...args);
  const isSource = (path) => ![".git", "node_modules", "dist"].includes(basename(path));
  cpSync(CHECKOUT, source.path, { recursive: true, filter: isSource });

  await succeed(source, "npm", "pack", "--pack-destination", home.path);
  rmSync(source.path, { recursive: true });
  await succeed(home, "npm", "install", "--global", "--prefix", home.at("first"), `./orrery-${manifest.version}.tgz`);
  // Moved only now, since node-gyp cannot be relied on to compile under a path with a space.
  renameSync(home.at("first"), prefix);

  const files = readdirSync(installed("."), { recursive: true, encoding: "utf8" }).filter(
    (path) => !path.startsWith("node_modules") && statSync(installed(path)).isFile(),
  );
  expect(files.filter((path) => /^(scripts|test|docs)\/|\.(test\.ts|map|tsbuildinfo)$/.test(path))).toEqual([]);
  expect(files.filter((path) => readFileSync(installed(path)).includes(source.path))).toEqual([]);
  const notices = readFileSync(installed("dist/THIRD-PARTY-NOTICES.txt"), "utf8");
  for (const name of ["fastify", "rxjs", "preact"]) expect(notices).toMatch(new RegExp(`^${name} \\d`, "m"));

  expect(await orrery("--version")).toBe(`${manifest.version}\n`);
  expect(await orrery("run", "--narrate", installed("scenarios/lessons"))).toContain("│ function* resize");
  expect(await orrery("lesson", "1")).toContain("Step 6 of 6");
  await orrery("init", "--exercise");
  expect(await orrery("run", "my-replicaset")).toContain("3 passed, 0 failed");
  await orrery("init", "suite/one.yaml");
  await orrery("init", "suite/two.yaml");
  expect(await orrery("run", "suite", "--jobs", "2", "--trace", "trace.db")).toContain("2 passed, 0 failed");
  expect(await orrery("why", "trace.db", "deployment/web")).toContain("created Deployment default/web");

  expect(await orrery("explore", "suite/one.yaml", "--runs", "8", "--jobs", "2")).toContain("8 runs");
  for (const [name, text] of Object.entries(filesOf("docs/plugins.md"))) home.write(name, text);
  expect(await orrery("run", "mirror.yaml")).toContain("1 passed, 0 failed");
  const { stderr } = await home.spawn(command, ["--version"], { NODE_DEBUG: "module" }).ended;
  expect(stderr).toContain("cli.js from bytecode");

  const project = new Folder({ "package.json": '{"type": "module"}', ...filesOf("docs/library.md") });
  mkdirSync(project.at("node_modules"));
  symlinkSync(installed("."), project.at("node_modules/orrery"));
  symlinkSync(installed("node_modules/rxjs"), project.at("node_modules/rxjs"));
  for (const modules of [project.at("node_modules"), installed("node_modules")])
    symlinkSync(join(CHECKOUT, "node_modules/vitest"), join(modules, "vitest"));
  const tool = (path, ...args) => succeed(project, process.execPath, join(CHECKOUT, "node_modules", path), ...args);
  await tool("typescript/bin/tsc", "--noEmit", "--strict", "--module", "nodenext", "websites.ts", "scenarios.test.ts");
  await tool("vitest/vitest.mjs", "run", "--maxWorkers=1");

  const server = home.spawn(command, ["serve", "--kubeconfig", "kubeconfig", "--db", "world.db"]);
  await server.printed("stdout", "KUBECONFIG");
  expect(await succeed(home, realProgram("kubectl"), "--kubeconfig=kubeconfig", "get", "nodes")).toContain("node-3");

  const ui = home.spawn(command, ["ui", "--no-open"]);
  await ui.printed("stdout", "Ctrl-C stops it.");
  const { url, ask } = clientOf(pageUrlIn(ui.output.stdout));
  expect(await (await fetch(url)).text()).toContain("<title>Orrery</title>");
  const { lessons } = await ask("start");
  expect(lessons).toHaveLength(shippedLessons().length);
  for (const { id } of lessons)
    expect((await ask("openLesson", { lesson: id })).verdict, id).toEqual({ status: "passed" });

  rmSync(installed("node_modules/better-sqlite3/build"), { recursive: true });
  const uncompiled = await home.spawn(command, ["why", "trace.db", "deployment/web"]).ended;
  expect(uncompiled).toMatchObject({ status: 2, stderr: expect.stringContaining("`npm rebuild better-sqlite3`") });
});
