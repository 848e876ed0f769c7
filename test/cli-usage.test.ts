import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { CHECKOUT, Folder } from "./support/command.ts";
import { passing } from "./support/scenarios.ts";

test("--version prints the package's version", async () => {
  expect(await new Folder().orrery("--version")).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

test.each(["--help", "run --help", "why -h", "help init"])("orrery %s shows usage and examples", async (call) => {
  const { status, stdout } = await new Folder().orrery(...call.split(" "));

  expect(stdout).toMatch(/Usage: orrery [^]*Examples:\n {2}orrery /);
  expect(status).toBe(0);
});

test("no command is a wrong call", async () => {
  expect(await new Folder().orrery()).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("Usage"),
  });
});

test.each([
  ["rn .", 'unknown command "rn"; did you mean "run"?'],
  ["a.yaml", "did you mean `orrery run a.yaml`?"],
  ["audit .", "did you mean `orrery names audit`?"],
  ["run . --naming job.pod=owner+'-'", "an expression needs cel: before it"],
  ["--seed 1 run .", "a command comes before --seed"],
  ["run", "run needs a scenario file or a folder"],
  ["run ", "an argument is empty"],
  ["run . --sed 1", 'unknown option "--sed"; did you mean "--seed"?'],
  ["run . --grep", "--grep needs a value"],
  ["run . --seed -1", "write --seed=-1"],
  ["run . --seed 1.5", '--seed takes a whole number, not "1.5"'],
  ["run . --update=yes", "--update takes no value"],
  ["run . --jobs 0", "--jobs takes a whole number from 1 on"],
  ["run . --shard 0/2", "--shard takes I/N with I from 1 to N"],
  ["run . --shard 2/2", "shard 2/2 is empty: the suite has only 1 scenario"],
  ["run . --grep zebra", 'no scenario has "zebra" in its name'],
  ["run . --naming upstream", "--naming takes SITE=SCHEME"],
  ["run . --naming job.pods=upstream", 'did you mean "job.pod"?'],
  ["run . --naming job.pod=upstraem", 'did you mean "upstream"?'],
  ["run . --trace .", "--trace takes a file"],
  ["run . --trace no/t.db", "there is no folder no"],
  ["why t.db pod web", "why takes a trace and KIND/NAME"],
  ["why t.db pod/web", "t.db: no such file"],
  ["why a.yaml pod/web", "a.yaml is not an Orrery database"],
])("orrery %s says: %s", async (call, message) => {
  const [command, ...args] = call.split(" ");

  const outcome = await new Folder({ "a.yaml": passing("a") }).orrery(command, "--reporter=json", ...args);

  const { error } = JSON.parse(outcome.stdout);
  expect(error).toContain(message);
  expect(outcome).toMatchObject({ status: 2, stderr: `orrery: ${error}\n` });
});

test("without --reporter json, a wrong call prints nothing on standard output", async () => {
  expect(await new Folder().orrery("run", ".", "--reporter", "jsno")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: 'orrery: unknown reporter "jsno"; did you mean "json"?\n',
  });
});

test.each(["b.yaml", "plugin.ts", "plugin.mjs"])("a trace does not take the place of %s", async (name) => {
  const folder = new Folder({ "a.yaml": "steps: [{expect: {kind: Pod, count: 0}}]", [name]: "mine" });

  const outcome = await folder.orrery("run", "a.yaml", "--trace", name);

  expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining(`would overwrite ${name}`) });
  expect(folder.read(name)).toBe("mine");
});

test("init writes a scenario that passes, and fails once changed as its comment says", async () => {
  const folder = new Folder();

  expect((await folder.orrery("init", "my $suite")).stdout).toContain("orrery run 'my $suite/first.yaml'");
  expect(JSON.parse(folder.read("my $suite/orrery.schema.json")).required).toContain("steps");
  expect((await folder.json("run", ".")).report).toMatchObject({ total: 1, passed: 1 });

  folder.write("my $suite/first.yaml", folder.read("my $suite/first.yaml").replace("phase: Running", "phase: Pending"));
  expect((await folder.json("run", ".")).report).toMatchObject({ total: 1, failed: 1 });
});

test("init overwrites no scenario, and says why it cannot write", async () => {
  const folder = new Folder({ "first.yaml": "mine" });

  expect(await folder.orrery("init")).toMatchObject({ status: 2, stderr: expect.stringContaining("exists already") });
  expect(await folder.orrery("init", "first.yaml/x")).toMatchObject({
    status: 2,
    stderr: "orrery: first.yaml/x: not a directory\n",
  });
  expect(folder.read("first.yaml")).toBe("mine");
});

test("a checkout that is not built says how to build it", async () => {
  const folder = new Folder({ "bin/orrery.cjs": readFileSync(join(CHECKOUT, "bin/orrery.js"), "utf8") });

  const { status, stderr } = await folder.spawn(process.execPath, ["bin/orrery.cjs"]).ended;

  expect(stderr).toMatch(/^orrery: .*\n.*`npm run build`.*\n$/);
  expect(status).toBe(2);
});

test("a finding is not taken for a scenario", async () => {
  const { stdout } = await new Folder().orrery("run", join(CHECKOUT, "test/formats/finding-1/finding.json"));

  expect(stdout).toContain("it is a finding, not a scenario; --replay repeats it");
});

test("a failed check is told with the name problem that may be behind it", async () => {
  const folder = new Folder({
    "s.yaml": `clusters: {hub: {hub: true}, east: {memberOf: hub}, west: {memberOf: hub}}
steps:
  - apply: ${JSON.stringify(join(CHECKOUT, "scenarios/naming/migration/shop.yaml"))}
  - expect: {kind: ClusterRole, cluster: east, selector: shared, count: 2}`,
  });

  expect((await folder.orrery("run", "s.yaml")).stdout).toMatch(/name problems\n.*"team.reader-clusterrole"/);
});
