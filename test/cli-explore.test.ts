import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { Folder } from "./support/command.ts";
import { BROKEN, failing, passing, surplus } from "./support/scenarios.ts";

const LAG = ["--faults", "lag", "--runs", "24"];

test("a finding is told, saved, and repeated by the command that is printed", async () => {
  const folder = new Folder({ "it's here/a.yaml": surplus("pods") });

  const { status, stdout, stderr } = await folder.orrery("explore", "it's here", ...LAG);

  expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
  expect(stdout).toMatch(/FINDING 1 pods[^]*story\n {4}1\. [^]*\n24 runs, \d+ distinct histories, 1 finding in/);
  const [, command] = /replay: (.*)/.exec(stdout);
  const again = await folder.shell(command);
  expect(again.status).toBe(1);
  expect(again.stdout).toContain("the finding repeats exactly");
  expect(again.stdout).toContain(/ {2}story\n( {4}.*\n)+/.exec(stdout)[0]);
});

test("a sound scenario passes, and nothing is written", async () => {
  const folder = new Folder({ "a.yaml": passing("a") });

  const { status, report } = await folder.json("explore", "a.yaml", "--faults=none", "--runs=12", "--out=f.json");

  expect(status).toBe(0);
  expect(report).toMatchObject({ runs: 12, interrupted: false, findings: [], scenarios: [{ status: "passed" }] });
  expect(report.histories).toBeGreaterThan(1);
  expect(["f.json", ".orrery"].filter((name) => existsSync(folder.at(name)))).toEqual([]);
});

test("partitions alone are warned of where there is nothing to cut off", async () => {
  const fleet =
    "name: fleet\nclusters: {hub: {hub: true}, eu: {memberOf: hub}}\nsteps: [expect: {kind: Pod, count: 0}]";
  const folder = new Folder({ "a.yaml": passing("a"), "b.yaml": fleet });

  const { report } = await folder.json("explore", ".", "--faults=partition", "--runs=2");

  expect(report.scenarios).toMatchObject([
    { warnings: [{ message: expect.stringContaining("only reordered") }] },
    { warnings: [] },
  ]);
});

test("the report and the saved file do not depend on --jobs", async () => {
  async function exploreOn(jobs) {
    const folder = new Folder({ "a.yaml": [surplus("a"), passing("b")].join("---\n"), "c.yaml": surplus("c") });
    const { report } = await folder.json("explore", ".", "--runs=24", "--jobs", jobs, "--out=f.json");
    return { report: { ...report, durationMs: 0 }, saved: folder.read("f.json") };
  }

  const one = await exploreOn("1");

  expect(one.report.findings.map(({ scenario }) => scenario)).toEqual(expect.arrayContaining(["a", "c"]));
  expect(await exploreOn("3")).toEqual(one);
});

test("a scenario that is wrong, or fails undisturbed, is reported and the others are explored", async () => {
  const folder = new Folder({ "a.yaml": BROKEN, "b.yaml": failing("b"), "c.yaml": passing("c") });

  const { status, report } = await folder.json("explore", ".", "--runs=3", "--faults=none");
  const alone = await folder.orrery("explore", "b.yaml");

  expect(status).toBe(2);
  expect(report.scenarios).toMatchObject([
    { status: "error", runs: 0, failure: { file: "a.yaml" } },
    { status: "failed", runs: 0, failure: { line: 13 } },
    { status: "passed", runs: 3 },
  ]);
  expect(alone).toMatchObject({ status: 1, stdout: expect.stringMatching(/fails undisturbed[^]*b\.yaml:13/) });
});

test("Ctrl-C ends it with what was found so far", async () => {
  // The plugin speaks up once enough worlds have been made for a batch with a finding to be in.
  const plugin = `let worlds = 0;
export default { name: "herald", controllers: [{ name: "herald", run: () => {
  if (++worlds === 80) console.error("well under way");
  return EMPTY;
} }] };`;
  const folder = new Folder({
    "herald.js": `import { EMPTY } from "rxjs";\n${plugin}`,
    "a.yaml": `plugins: [./herald.js]\n${surplus("a")}`,
  });
  const running = folder.start(["explore", "a.yaml", "--faults=lag", "--runs=1000000000", "--out=f.json"]);
  await running.printed("stderr", "well under way");

  running.child.kill("SIGINT");

  const { status, stdout } = await running.ended;
  expect(status).toBe(1);
  expect(stdout).toMatch(/interrupted after \d+ runs, .* 1 finding/);
  expect(JSON.parse(folder.read("f.json")).plan).toHaveLength(1);
});

test.each([
  [["--faults", "lags"], /unknown fault "lags"/],
  [["--faults", "none,lag"], /a list or none/],
  [["--runs", "0"], /--runs takes a whole number from 1/],
  [["--runs", "2", "--shard", "3/4"], /shard 3\/4 is empty/],
  [["--out", "a.yaml"], /would overwrite a\.yaml/],
  [["--out", "nowhere/f.json"], /there is no folder nowhere/],
  [["--grep", "other"], /no scenario has "other"/],
])("%j is refused", async (flags, message) => {
  const { status, stderr } = await new Folder({ "a.yaml": passing("a") }).orrery("explore", "a.yaml", ...flags);

  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(message) });
});

test("a plugin that ends its thread costs only its own scenario", async () => {
  const folder = new Folder({
    "quit.js": 'export default { name: "quit", controllers: [{ name: "quit", run: () => process.exit(3) }] };',
    "a.yaml": `plugins: [./quit.js]\n${passing("a")}`,
    "b.yaml": passing("b"),
  });

  const { status, report } = await folder.json("explore", ".", "--runs=2", "--faults=none");

  expect(status).toBe(2);
  expect(report.scenarios).toMatchObject([
    { status: "error", failure: { message: "its thread died: it exited with 3" } },
    { status: "passed", runs: 2 },
  ]);
});
