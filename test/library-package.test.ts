// The library as it is installed: the bundle and its declarations, in a project outside the checkout.
import { cpSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { writeDeclarations } from "../scripts/declarations.js";
import { CHECKOUT, Folder } from "./support/command.ts";
import { filesOf, textOf } from "./support/manual.ts";

const manual = textOf("docs/library.md");
const EXAMPLES = filesOf("docs/library.md");

function projectWith(files, packages) {
  const project = new Folder({ "package.json": '{"type": "module"}', ...files });
  for (const name of ["package.json", "dist"])
    cpSync(join(CHECKOUT, name), project.at(`node_modules/orrery/${name}`), { recursive: true });
  for (const name of ["rxjs", "better-sqlite3", ...packages]) install(name, project);
  return project;
}

function install(name, project) {
  mkdirSync(dirname(project.at(`node_modules/${name}`)), { recursive: true });
  symlinkSync(realpathSync(join(CHECKOUT, "node_modules", name)), project.at(`node_modules/${name}`));
}

const run = (project, program, ...args) =>
  project.spawn(process.execPath, [join(CHECKOUT, "node_modules", program), ...args], { NO_COLOR: "1" }).ended;

async function vitestIn(project) {
  const { stdout } = await run(
    project,
    "vitest/vitest.mjs",
    "run",
    "--reporter=json",
    "--no-isolate",
    "--maxWorkers=1",
  );
  const { testResults } = JSON.parse(stdout);
  return testResults.flatMap(({ message, assertionResults }) => (message ? [{ message }] : assertionResults));
}

const KINDS =
  `ConfigMap CronJob DaemonSet Deployment Event Job Namespace Node PersistentVolumeClaim Pod ReplicaSet Secret
  Service ServiceAccount StatefulSet`.split(/\s+/);

test("the exports are those that were promised, and the manual names each", async () => {
  const names = Object.keys(await import("../dist/library.js"));
  const others = `ApiError Expectations adoptersOf byController claim controllerOf controllerReference createWorld
    defineKind defineSetting defineSite existingKind hasFinalizer isActive isDeleting isReady keyAt keyOf ownerKeys
    reconcile reconcileKeys toClientNode tolerating workQueue`.split(/\s+/);
  expect(names.toSorted()).toEqual([...KINDS, ...others].toSorted());
  expect(names.filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
  expect(Object.keys(await import("../dist/vitest.js"))).toEqual(["testScenarios"]);
});

test("so are the types", () => {
  const declared = textOf("packages/library/src/index.ts").matchAll(/\btype (?:\{([^}]+)\}|(\w+))/g);
  const names = [...declared].flatMap(([, several, one]) => one ?? several.match(/\w+/g));
  const promised = `Admission Change Cluster Context Controller DefinedKind Draft Extension Fault Kind KubeObject
    NameScheme NameSite Outcome OwnerReference Ownership Reconcile Setting World WorldOptions`.split(/\s+/);
  expect(names.toSorted()).toEqual(promised);
  expect(promised.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

const SURFACE = `
import type { Admission, Change, Cluster, Controller, Draft, Extension, Fault, Kind, KubeObject } from "orrery";
import type { DefinedKind, NameSite, Outcome, OwnerReference, Setting } from "orrery";
import type { Context, NameScheme, Ownership, Reconcile, World, WorldOptions } from "orrery";
import { createWorld, Pod } from "orrery";

const all = <T>(members: Record<keyof T, 1>) => members;
all<Context>({ cache: 1, api: 1, settings: 1, changes: 1, now: 1, random: 1, name: 1 });
all<Context["api"]>({
  get: 1, create: 1, update: 1, updateStatus: 1, patchMetadata: 1, removeFinalizer: 1, delete: 1, record: 1, wakeAt: 1,
});
all<Extension>({ name: 1, runsIn: 1, kinds: 1, admission: 1, controllers: 1, sites: 1, schemes: 1, settings: 1 });
all<WorldOptions>({ seed: 1, start: 1, clusters: 1, pods: 1, naming: 1, settings: 1, disable: 1, extensions: 1 });
all<World>({
  apply: 1, create: 1, patch: 1, scale: 1, delete: 1, get: 1, list: 1, names: 1, changes: 1, fault: 1, heal: 1,
  cluster: 1, advance: 1, now: 1, warnings: 1, close: 1,
});

// @ts-expect-error Its time is text.
const time: Date = createWorld().get(Pod, "web").metadata.creationTimestamp;
// @ts-expect-error A kind that is served already cannot be defined again.
const twice: Extension = { name: "twice", kinds: [Pod] };
function* slips({ api }: Context): Reconcile {
  // @ts-expect-error It lacks the star.
  yield api.wakeAt(0);
  // @ts-expect-error A pod has no such field.
  yield* api.create(Pod, { spec: { replicas: 1 } }, "");
}`;

const CLIENT_NODE = `
import type * as client from "@kubernetes/client-node";
import * as orrery from "orrery";
declare const world: orrery.World;
const custom: client.KubernetesObject = orrery.toClientNode(world.get("Widget", "a"));
interface Show extends orrery.KubeObject { readonly spec: { readonly startTime: string } }
const text: string = orrery.toClientNode(world.get<Show>("Show", "a")).spec.startTime;
${KINDS.map(
  (kind) => `
function* use${kind}(given: client.${kind === "Event" ? "Core" : ""}V1${kind}, { api }: orrery.Context): orrery.Reconcile {
  world.apply(given);
  given = orrery.toClientNode(world.get(orrery.${kind}, "a"));
  given = orrery.toClientNode(yield* api.create(orrery.${kind}, given, ""));
  yield* api.update(orrery.${kind}, given, "");
  yield* api.delete(orrery.${kind}, given, "");
}`,
).join("")}
function* status(pod: client.V1Pod, status: client.V1PodStatus, { api }: orrery.Context): orrery.Reconcile {
  yield* api.updateStatus(orrery.Pod, pod, status, "");
}`;

test("the declarations stand alone, and go with those of client-node", async () => {
  const project = projectWith({ ...EXAMPLES, "surface.ts": SURFACE, "client.ts": CLIENT_NODE }, []);
  writeDeclarations(project.at("node_modules/orrery/dist/types"));
  async function check(...args) {
    const { status, stdout } = await run(project, "typescript/bin/tsc", "--noEmit", "--strict", ...args);
    expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
  }

  cpSync(join(CHECKOUT, "examples/operator"), project.at("operator"), { recursive: true });
  await check("--module", "nodenext", "--declaration", "--allowImportingTsExtensions", "operator/operator.ts");

  const alone = ["--skipLibCheck", "false", "surface.ts", "replicas.ts", "websites.ts", "scenarios.test.ts"];
  await check("--module", "nodenext", ...alone);
  await check("--module", "preserve", "--moduleResolution", "bundler", ...alone);

  for (const name of ["vitest", "@kubernetes/client-node"]) install(name, project);
  const tests = Object.keys(EXAMPLES).filter((name) => name.endsWith(".test.ts"));
  await check("--module", "nodenext", "--skipLibCheck", "client.ts", ...tests);
});

test("the manual's examples pass under vitest", async () => {
  const results = await vitestIn(projectWith(EXAMPLES, ["vitest"]));
  expect(results.flatMap(({ message, failureMessages }) => message ?? failureMessages)).toEqual([]);
  expect(results.map(({ status }) => status)).toEqual(["passed", "passed", "passed", "passed"]);
});

test("each scenario is a test, which fails with the command's text", async () => {
  const uses = (path) => `import { testScenarios } from "orrery/vitest"; testScenarios("${path}", { seed: 7 });`;
  const files = {
    "suite/nodes.yaml": "name: three\nsteps: [expect: {kind: Node}]\n---\nsteps:\n  - expect: {kind: Node, count: 4}\n",
    "suite/slip.yaml": "name: slip\nstep: []\n",
    "suite.test.js": uses("suite"),
    "empty/notes.txt": "",
    "empty.test.js": uses("empty"),
  };
  const results = await vitestIn(projectWith(files, ["vitest"]));
  const told = results.map(
    ({ fullName, message, failureMessages }) => message ?? [fullName, ...failureMessages].join("\n"),
  );
  expect(told.toSorted()).toEqual([
    expect.stringMatching(
      /^suite.nodes.yaml scenario 2\nsuite.nodes.yaml:5: expected 4 Node, found 3.*\nstep 1, seed 7/,
    ),
    "suite/nodes.yaml three",
    expect.stringContaining('suite/slip.yaml:2: unknown key "step"; did you mean "steps"?'),
    "there is no scenario in empty",
  ]);
});
