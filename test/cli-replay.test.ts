import { expect, test } from "vitest";
import { Folder } from "./support/command.ts";
import { passing, surplus } from "./support/scenarios.ts";

const NAMING = "deployment.replicaset=cel:'custom'";
let explored;

/** A folder with the scenario and its finding, which is searched for only once. */
async function withFinding(scenario = surplus("pods"), edit = (finding) => finding) {
  explored ??= (async () => {
    const folder = new Folder({ "suite/a.yaml": surplus("pods"), "found/.keep": "" });
    const flags = ["--faults=lag", "--runs=24", "--seed=7", "--naming", NAMING, "--out=found/f.json"];
    const { report } = await folder.json("explore", "suite", ...flags);
    return { found: report.findings[0], text: folder.read("found/f.json") };
  })();
  const { found, text } = await explored;
  const edited = edit(JSON.parse(text));
  const written = typeof edited === "string" ? edited : JSON.stringify(edited);
  const folder = new Folder({ "suite/a.yaml": scenario, "found/f.json": written });
  return { folder, found, replay: (...flags) => folder.json("run", "suite", "--replay", "found/f.json", ...flags) };
}

test("a finding repeats with its seed and naming, finds its scenario by itself, and can be traced", async () => {
  const { folder, found } = await withFinding();

  const { status, report } = await folder.json("run", "--replay", "found/f.json", "--trace", "t.jsonl");

  expect(status).toBe(1);
  expect(report.scenarios).toMatchObject([
    { seed: 7, failure: found.failure, replay: { verdict: "repeated", story: found.story } },
  ]);
  expect(JSON.parse(folder.read("found/f.json")).scenario.file).toBe("../suite/a.yaml");
  expect((await folder.json("why", "t.jsonl", "pod/custom-*")).report.objects.length).toBeGreaterThan(2);
});

test("comments, layout, notes and other scenarios in the file do not matter", async () => {
  const reworded = surplus("pods").replace("{kind: Pod, count: 2}", "{ count: 2,  kind: Pod }\n    note: at last");
  const file = [passing("first"), surplus("pods", { expectations: true }), `# why\n\n${reworded}`].join("---\n");
  const { replay } = await withFinding(`\uFEFF${file.replaceAll("\n", "\r\n")}`, (f) => `\uFEFF${JSON.stringify(f)}`);

  expect((await replay()).report.scenarios).toMatchObject([{ name: "pods", replay: { verdict: "repeated" } }]);
});

test("once the bug is mended, it passes and says so", async () => {
  const { folder } = await withFinding(surplus("pods", { expectations: true }));

  const { status, stdout } = await folder.orrery("run", "suite/a.yaml", "--replay", "found/f.json");

  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining("the finding no longer fails") });
});

test("the same failure after another history is told apart", async () => {
  const { replay } = await withFinding(undefined, (finding) => ({ ...finding, history: "0" }));

  expect(await replay()).toMatchObject({ status: 1, report: { scenarios: [{ replay: { verdict: "changed" } }] } });
});

test.each([
  ["another scenario", passing("other"), /found\/f\.json does not fit suite: .* another scenario, "pods"/],
  ["changed steps", surplus("pods").replace("max: 2", "max: 3"), /the steps of "pods" have changed/],
])("a finding does not fit %s", async (_, scenario, message) => {
  const { replay } = await withFinding(scenario);

  expect(await replay()).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test.each([
  { hold: { cluster: "main", controller: "job" }, from: 9, tasks: 1 },
  { fault: { crash: { controller: "job", afterWrites: 1 } }, lasts: 1000 },
  { fault: { crash: { controller: "renamed", afterWrites: 1 } }, lasts: 1000 },
])("a finding does not fit if %j meets nothing", async (disturbance) => {
  const { replay } = await withFinding(undefined, (finding) => ({ ...finding, plan: [{ step: 2, ...disturbance }] }));

  const { status, report } = await replay();

  expect(status).toBe(2);
  expect(report.scenarios[0].failure.message).toMatch(/no longer fits this scenario: .*(job|renamed)/);
});

test.each([
  ["cut short", (finding) => JSON.stringify(finding).slice(0, 80), "is a damaged finding"],
  ["with a wrong plan", (finding) => ({ ...finding, plan: [{ step: 2 }] }), "is a damaged finding: plan[0]"],
  ["without a format", (finding) => ({ ...finding, format: undefined }), "is a damaged finding: format"],
  ["of a newer format", (finding) => ({ kind: finding.kind, format: 2 }), "has format 2, and needs a newer Orrery"],
  ["of another tool", () => ({ name: "package" }), "is not a finding"],
])("a file %s is refused by name", async (_, edit, message) => {
  const { replay } = await withFinding(undefined, edit);

  expect(await replay()).toMatchObject({ status: 2, stderr: expect.stringContaining(`found/f.json ${message}`) });
});

test("--seed cannot go with --replay", async () => {
  const { replay } = await withFinding();

  expect(await replay("--seed=2")).toMatchObject({ status: 2, stderr: expect.stringContaining("--seed cannot go") });
});
