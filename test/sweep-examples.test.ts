// The commands of examples/sweep, run for each of their shards.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { CHECKOUT, Folder } from "./support/command.ts";
import { surplus } from "./support/scenarios.ts";

const RUNS = "26";

const example = (name) => load(readFileSync(join(CHECKOUT, "examples/sweep", name), "utf8"));
const project = () => new Folder({ "scenarios/a.yaml": surplus("a") });
const sum = (reports, count) => reports.reduce((total, report) => total + count(report), 0);

/** Runs a script with the JSON report in place of the pretty one. What it prints after that is passed over. */
async function shardOf(script, env) {
  const folder = project();
  const withJson = script.replace(/orrery explore .*/, "$& --reporter json > report.json");
  const { status, stdout } = await folder.shell(withJson, { ...env, RUNS, TMPDIR: folder.path });
  const report = JSON.parse(folder.read("report.json"));
  expect(status).toBe(report.findings.length > 0 ? 1 : 0);
  return { ...report, ...report.scenarios[0], stdout };
}

async function expectTheWholeRun(shards) {
  const { report } = await project().json("explore", "scenarios", "--runs", RUNS);
  const [whole] = report.scenarios;
  expect(sum(shards, ({ runs }) => runs)).toBe(Number(RUNS));
  expect(sum(shards, ({ failedRuns }) => failedRuns)).toBe(whole.failedRuns);
  expect(new Set(shards.flatMap(({ historyHashes }) => historyHashes))).toEqual(new Set(whole.historyHashes));
  const [{ run, plan, story, history }] = report.findings;
  expect(shards.flatMap(({ findings }) => findings)).toContainEqual(
    expect.objectContaining({ run, plan, story, history }),
  );
}

test("the pods of the Indexed Job together make the whole run, and log their findings", async () => {
  const { completions, template } = example("job.yaml").spec;
  const [{ command, env }] = template.spec.containers;
  const given = Object.fromEntries(env.map(({ name, value }) => [name, value]));
  expect(command.slice(0, 2)).toEqual(["sh", "-c"]);

  const shards = [];
  for (let index = 0; index < completions; index++)
    shards.push(await shardOf(command[2], { ...given, JOB_COMPLETION_INDEX: String(index) }));

  await expectTheWholeRun(shards);
  const { stdout, findings } = shards.find((shard) => shard.findings.length > 0);
  expect(JSON.parse(stdout).plan).toEqual(findings[0].plan);
});

test("the jobs of the CI matrix together make the whole run", async () => {
  const { strategy, steps } = example("github-actions.yaml").jobs.explore;
  const { run } = steps.find(({ name }) => name === "explore");
  const all = strategy.matrix.shard;

  const shards = [];
  for (const shard of all)
    shards.push(
      await shardOf(run.replace("${{ matrix.shard }}", shard).replace("${{ strategy.job-total }}", all.length), {}),
    );

  await expectTheWholeRun(shards);
});
