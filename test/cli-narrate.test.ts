import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, Folder } from "./support/command.ts";

const narrate = (scenario, files = {}) =>
  new Folder({ "s.yaml": scenario, ...files }).orrery("run", "--narrate", "s.yaml");

const replicaSet = (replicas) => `{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web}, spec: {
      replicas: ${replicas}, selector: {matchLabels: {app: web}},
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: web}]}}}}`;

test("each step is told in order, and a pipe is not kept waiting", async () => {
  const { status, stdout } = await narrate(
    `name: Colours
description: A small lesson.
steps:
  - create: {apiVersion: v1, kind: ConfigMap, metadata: {name: "c\${i}"}}
    repeat: 2
  - note: We paint it.
    predict: Which colour?
    code: ./paint.ts#paint
    patch: {kind: ConfigMap, name: c0, merge: {data: {colour: red}}}
  - advance: 1m
  - delete: {kind: ConfigMap, name: none}
    fails: {code: 404}
  - expect: {kind: ConfigMap, name: c0}
`,
    { "paint.ts": 'const other = 1;\n\nconst paint = () => "red";\n' },
  );

  expect(status).toBe(0);
  expect(stdout.slice(0, stdout.indexOf("s.yaml"))).toBe(`Colours

A small lesson.

Step 1 of 5: create, 2 times

    scenario  creates ConfigMap c0, c1

Step 2 of 5: patch
  We paint it.

  Predict: Which colour?

    scenario  updates ConfigMap c0: data.colour = "red"

  paint.ts:3
  │ const paint = () => "red";

Step 3 of 5: advance

  at 2026-01-01T00:01:00Z
  No object changes.

Step 4 of 5: delete

  ✓ The API server refuses it: 404

Step 5 of 5: expect

  ✓ The check holds.

`);
});

test("a stale cache is shown under the write that it led to, and Events are not", async () => {
  const { stdout } = await new Folder().orrery(
    "run",
    "--narrate",
    join(CHECKOUT, "scenarios/lessons/07-stale-caches.yaml"),
  );
  expect(stdout).toMatch(/creates Pod web-\w+: wants 3, sees 2\n +! its cache had 2 of the 3 Pods/);
  expect(stdout).toMatch(/Fault over: .*\n +replicaset +starts to delete Pod/);
  expect(stdout).not.toContain("creates Event");
});

test("a long step is folded", async () => {
  const { stdout } = await narrate(`steps:\n  - apply: ${replicaSet(200)}\n  - expect: {kind: Pod, count: 200}\n`);
  expect(stdout).toMatch(/\.\.\. \d+ more, by .*lifecycle\.scheduler/);
  expect(stdout).toMatch(/\.\.\. and, among these, \d+ updates of status/);
  expect(stdout.split("\n").length).toBeLessThan(70);
});

test("a failure ends the narration at its step, and is reported as usual", async () => {
  const { status, stdout } = await narrate("steps:\n  - expect: {kind: Pod}\n  - {note: Never told., advance: 1s}\n");
  expect(status).toBe(1);
  expect(stdout).toMatch(/Step 1 of 2: expect\n\n {2}✗ expected [^]*FAILED/);
  expect(stdout).not.toContain("Never told");
});

test("users' text is wrapped, and cannot steer the terminal", async () => {
  const hostile = `"\\e[2J\\r${"word ".repeat(60)}${"x".repeat(300)}"`;
  const { stdout } = await narrate(
    `description: ${hostile}\nsteps:\n  - {note: ${hostile}, predict: ${hostile}, code: "a.ts#a", expect: {kind: Pod, count: 0}}\n`,
    { "a.ts": 'const a = "\u001b[2J";' },
  );
  expect(stdout.split("\\u001b[2J")).toHaveLength(5);
  expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
  expect(stdout.match(/word/g)).toHaveLength(180);
  expect(stdout.match(/x{4,}/g).join("")).toHaveLength(900);
  expect(Math.max(...stdout.split("\n").map((line) => line.length))).toBeLessThanOrEqual(100);
});

test.each([
  [["s.yaml", "--reporter", "junit"], "--reporter cannot go with --narrate"],
  [["s.yaml", "--jobs", "2"], "--jobs cannot go with --narrate"],
  [[], "`orrery lesson` lists the lessons"],
])("--narrate %j is refused", async (args, message) => {
  const { status, stderr } = await new Folder().orrery("run", "--narrate", ...args);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
});

test("lesson lists the lessons, and tells one from any folder", async () => {
  const folder = new Folder();

  const { stdout } = await folder.orrery("lesson");
  expect(stdout).toContain(" 7  Stale caches and expectations\n");
  expect(stdout).toContain(join(CHECKOUT, "scenarios/lessons"));
  expect(await folder.orrery("lesson", "07")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Stale caches and expectations\n[^]*Step 10 of 10/),
  });
  expect(await folder.orrery("lesson", "99")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("from 1 to"),
  });
});
