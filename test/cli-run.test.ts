import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Folder } from "./support/command.ts";
import { BROKEN, failing, passing, webScenario } from "./support/scenarios.ts";

const outcomes = (report) => report.scenarios.map(({ name, status }) => `${name}: ${status}`);

const mixedSuite = () =>
  new Folder({
    "a.yaml": [passing("one"), failing("two"), passing("three")].join("---\n"),
    "b.yaml": BROKEN,
    "c/d.yaml": webScenario("typo", "expect: {kind: Pdo}"),
    "c/e.yml": passing("four"),
    "c/manifest.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: passed-over}\n",
  });

describe.each(["pretty", "json", "junit"])("with the %s reporter", (reporter) => {
  test.each([
    [0, passing("a")],
    [1, failing("a")],
    [2, BROKEN],
  ])("the exit status is %i", async (status, text) => {
    const outcome = await new Folder({ "a.yaml": text }).orrery("run", "a.yaml", "--reporter", reporter);

    expect(outcome).toMatchObject({ status, stderr: "" });
  });
});

test("bad files stop no other scenario, and decide the exit status", async () => {
  const { status, report } = await mixedSuite().json("run", "missing.yaml", ".");

  expect(report.scenarios.map((each) => `${each.file}: ${each.status}`)).toEqual([
    "missing.yaml: error",
    "a.yaml: passed",
    "a.yaml: failed",
    "a.yaml: passed",
    "b.yaml: error",
    "c/d.yaml: error",
    "c/e.yml: passed",
  ]);
  expect(report).toMatchObject({ total: 7, passed: 3, failed: 1, errors: 3 });
  expect(status).toBe(2);
});

test("a folder without a scenario is an error", async () => {
  const outcome = await new Folder({ "notes.txt": "" }).orrery("run", ".");

  expect(outcome).toMatchObject({
    status: 2,
    stderr: "orrery: there is no scenario in .; `orrery init` writes a first one\n",
  });
});

test("--grep chooses by name, and keeps what cannot be read", async () => {
  const { report } = await mixedSuite().json("run", ".", "--grep", "o");

  expect(outcomes(report)).toEqual([
    "one: passed",
    "two: failed",
    expect.stringMatching(/^b\.yaml.*: error$/),
    "typo: error",
    "four: passed",
  ]);
});

test("--seed overrides a scenario's own", async () => {
  const folder = new Folder({ "a.yaml": `seed: 5\n${passing("a")}` });

  expect((await folder.json("run", ".")).report.scenarios[0].seed).toBe(5);
  expect((await folder.json("run", ".", "--seed", "0")).report.scenarios[0].seed).toBe(0);
});

test("--naming takes several sites", async () => {
  const naming = ["--naming", "replicaset.pod=upstream", "--naming", "job.pod=upstream"];

  expect(outcomes((await new Folder({ "a.yaml": passing("a") }).json("run", ".", ...naming)).report)).toEqual([
    "a: passed",
  ]);
});

test("results do not depend on --jobs", async () => {
  const folder = mixedSuite();
  const reportWith = async (jobs) => {
    const { status, stdout } = await folder.json("run", ".", "--seed", "7", "--jobs", jobs);
    return { status, text: stdout.replaceAll(/"durationMs": [\d.]+/g, "") };
  };
  const alone = await reportWith("1");

  expect(alone.text).toContain('"total": 6');
  expect(await reportWith("3")).toEqual(alone);
});

test("the shards together are the whole suite", async () => {
  const folder = mixedSuite();
  const whole = outcomes((await folder.json("run", ".")).report);
  const shards = await Promise.all([1, 2, 3, 4].map((index) => folder.json("run", ".", "--shard", `${index}/4`)));

  expect(shards.map(({ report }) => report.total)).toEqual([2, 2, 1, 1]);
  expect(new Set(shards.flatMap(({ report }) => outcomes(report)))).toEqual(new Set(whole));
});

test("--update writes a snapshot, which later runs are held to", async () => {
  const folder = new Folder({ "a.yaml": webScenario("a", "snapshot: names/a.snap") });

  expect(await folder.orrery("run", ".")).toMatchObject({ status: 1, stdout: expect.stringContaining("--update") });
  expect(await folder.orrery("run", ".", "--update")).toMatchObject({ status: 0 });
  expect(folder.read("names/a.snap")).toContain("ReplicaSet web-64c966cf88");
  expect(await folder.orrery("run", ".")).toMatchObject({ status: 0 });
  expect(await folder.orrery("run", ".", "--seed", "2")).toMatchObject({ status: 1 });
});

describe("--trace", () => {
  const seeded = (seed, text) => `seed: ${seed}\n${text}`;

  test.each([
    ["the first that fails", "b", { "b.yaml": seeded(2, failing("b")), "c.yaml": seeded(3, failing("c")) }],
    ["the last if all pass", "c", { "b.yaml": seeded(2, passing("b")), "c.yaml": seeded(3, passing("c")) }],
    ["the last that could be started", "a", { "b.yaml": BROKEN }],
  ])("of several scenarios is that of %s", async (_, name, files) => {
    const folder = new Folder({ "a.yaml": passing("a"), ...files });

    const { stderr } = await folder.json("run", ".", "--jobs", "2", "--trace", "suite.jsonl");
    await folder.orrery("run", `${name}.yaml`, "--trace", "alone.jsonl");

    expect(stderr).toBe(`The trace in suite.jsonl is of "${name}".\n`);
    expect(folder.read("suite.jsonl")).toBe(folder.read("alone.jsonl"));
  });

  test("says so when there is nothing to trace", async () => {
    const folder = new Folder({ "a.yaml": BROKEN, "b.yaml": BROKEN });

    expect((await folder.orrery("run", ".", "--trace", "t.db")).stderr).toContain("no trace was written");
    expect(existsSync(folder.at("t.db"))).toBe(false);
  });

  test("that cannot be written costs no result", async () => {
    const folder = new Folder({ "a.yaml": passing("a"), "b.yaml": failing("b") });

    const { status, report } = await folder.json("run", ".", "--trace", `${"x".repeat(300)}.db`);

    expect(outcomes(report)).toEqual(["a: passed", "b: failed", "the trace of b: error"]);
    expect(status).toBe(2);
  });

  test("overwrites an earlier trace, but never a scenario", async () => {
    const folder = new Folder({ "a.yaml": passing("a"), "b.yaml": passing("b") });

    expect(await folder.orrery("run", "--trace", "a.yaml", "b.yaml")).toMatchObject({ status: 2 });
    expect(folder.read("a.yaml")).toBe(passing("a"));
    expect(await folder.orrery("run", "a.yaml", "--trace", "t.json")).toMatchObject({ status: 0 });
    expect(await folder.orrery("run", "a.yaml", "--trace", "t.json")).toMatchObject({ status: 0 });
  });
});
