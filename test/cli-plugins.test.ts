import { expect, test } from "vitest";
import { Folder } from "./support/command.ts";
import { filesOf } from "./support/manual.ts";
import { create, plugin, scenario } from "./support/plugins.ts";
import { startServer } from "./support/serve.ts";

const EXAMPLES = filesOf("docs/plugins.md");

const WIDGETS = {
  "p.ts": `import { defineKind } from "orrery";
    const Widget = defineKind({ apiVersion: "example.com/v1", kind: "Widget", schema: { type: "object" } });
    export default { name: "widgets", kinds: [Widget] };`,
  "s.yaml": scenario("p.ts", [
    "apply: {apiVersion: example.com/v1, kind: Widget, metadata: {name: w}}",
    "expect: {kind: Widget}",
  ]),
};

test("--naming and names audit take a plugin's scheme", async () => {
  const set = `{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {selector: {matchLabels: {a: b}},
    template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: c}]}}, volumeClaimTemplates:
    [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}}`;
  const steps = ["apply: set.yaml", "expect: {kind: pvc, names: [data.db.0]}"];
  const folder = new Folder({ ...EXAMPLES, "set.yaml": set, "s.yaml": scenario("claims.js", steps) });
  const naming = "--naming=statefulset.claim=dotted";
  const audit = () => folder.orrery("names", "audit", "set.yaml", naming, "--plugin", "claims.js");
  expect(await folder.orrery("run", "s.yaml", naming)).toMatchObject({ status: 0 });
  expect((await audit()).stdout).toContain("data.db.0");

  folder.write("claims.js", EXAMPLES["claims.js"].replace("${set}", "${set.no.such}"));
  expect(await audit()).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/a plugin threw TypeError.*\n.*claims.js:8/),
  });
});

test("on threads, a throw is reported and a clock is caught", async () => {
  const folder = new Folder({
    "a.yaml": scenario("a.ts"),
    "a.ts": plugin({ body: 'throw new Error("no luck");' }),
    "b.yaml": scenario("b.ts"),
    "b.ts": plugin({ body: `yield* ${create("new Date().toISOString().slice(0, 10)")};` }),
  });
  const { status, stdout } = await folder.orrery("run", ".", "--jobs", "2", "--check-determinism");
  expect(status).toBe(1);
  expect(stdout).toMatch(/threw in its controller mirror for default\/a:\n +Error: no luck\n +at sync \(a.ts:5\)\n/);
  expect(stdout).toMatch(/two runs differ.*\n +b.ts:5 reads the wall clock/);
});

test("a real timer in a pipeline does not keep the command alive", async () => {
  const text = plugin({ top: 'import { interval } from "rxjs";', run: "interval(1e6)" });
  expect(await new Folder({ "s.yaml": scenario(), "p.ts": text }).orrery("run", "s.yaml")).toMatchObject({ status: 1 });
});

test.each([{ top: "setInterval(() => {}, 1e6);" }, { body: `setTimeout(() => {}, 1e6); yield* ${create()};` }])(
  "nor does one that is left elsewhere: %j",
  async (parts) => {
    const folder = new Folder({ "s.yaml": scenario(), "p.ts": plugin(parts) });
    expect(await folder.json("run", "s.yaml")).toMatchObject({ status: 0, report: { passed: 1 } });
  },
);

test("--watch follows a plugin and its imports, also while they are missing or broken", async () => {
  const folder = new Folder({ "s.yaml": scenario(), "p.ts": plugin({ top: 'import "./lib/a";' }) });
  const running = folder.start(["run", "s.yaml", "--watch"]);
  await running.printed("stderr", "Watching");
  folder.write("lib/a.ts", "const (");
  await running.printed("stdout", "a.ts:1: syntax error");
  folder.write("lib/a.ts", "");
  await running.printed("stdout", "1 passed");
  folder.write("p.ts", plugin({ body: "" }));
  await running.printed("stdout", "0 passed, 1 failed");
  expect(running.child.exitCode).toBeNull();
});

test("why knows a plugin's kind from the trace alone", async () => {
  const folder = new Folder(WIDGETS);
  await folder.orrery("run", "s.yaml", "--trace", "t.db");
  expect(await folder.orrery("why", "t.db", "widgets/w")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("created Widget default/w"),
  });
});

test("a served world keeps its plugins across a restart, and does not go on without them", async () => {
  const folder = new Folder({
    ...WIDGETS,
    "mirror.ts": plugin(),
    "s.yaml": WIDGETS["s.yaml"].replace("]", ", mirror.ts]"),
  });
  const first = await startServer(["s.yaml", "--db", "w.db"], folder);
  first.running.child.kill();
  await first.running.ended;
  expect(await folder.orrery("serve", "--db", "w.db")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('needs the plugin "widgets"'),
  });

  const { send } = await startServer(["s.yaml", "--db", "w.db"], folder);
  expect((await send("GET", "/apis/example.com/v1/namespaces/default/widgets/w")).status).toBe(200);
  await send("POST", "/api/v1/namespaces/default/configmaps", { metadata: { name: "a" } });
  await expect
    .poll(async () => (await send("GET", "/api/v1/namespaces/default/secrets/a")).status, { timeout: 60_000 })
    .toBe(200);
});

test("for a real cluster the scenario is skipped, and nothing is loaded or asked", async () => {
  const kubeconfig = "{contexts: [{name: c, context: {cluster: c}}], clusters: [], users: []}";
  const { report } = await new Folder({ "s.yaml": scenario(), kubeconfig }).json(
    "run",
    "s.yaml",
    "--kubeconfig",
    "kubeconfig",
  );
  expect(report.scenarios).toMatchObject([{ status: "skipped", reason: "`plugins` run only in the simulator" }]);
});

test("what a plugin logs stays out of the report", async () => {
  const folder = new Folder({ "s.yaml": scenario(), "p.ts": plugin({ top: 'console.log("hello");' }) });
  expect(await folder.json("run", "s.yaml")).toMatchObject({ stderr: "hello\n", report: { passed: 1 } });
});

test.each([
  ["run", "--jobs=1"],
  ["run", "--jobs=2"],
  ["explore", "--runs=2"],
])("so does what a package of its own prints, in %s %s", async (command, option) => {
  const folder = new Folder({
    "a.yaml": scenario(),
    "b.yaml": scenario(),
    "p.ts": plugin({ top: 'import "chatty";' }),
    "node_modules/chatty/index.js": 'console.log("hello"); process.stdout.write("again");',
  });
  expect(await folder.json(command, "a.yaml", "b.yaml", option)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("hello"),
    report: { scenarios: [{ status: "passed" }, { status: "passed" }] },
  });
});

test("a stray error that cuts a run short leaves one JSON document", async () => {
  const top = 'Promise.reject("no luck"); await new Promise((done) => setTimeout(done, 1e6));';
  expect(await new Folder({ "s.yaml": scenario(), "p.ts": plugin({ top }) }).json("run", "s.yaml")).toMatchObject({
    status: 2,
    report: { error: "a promise or a timer of a plugin threw no luck" },
  });
});

test.each([
  ['Promise.reject(new Error("no luck"));', /a plugin threw Error: no luck\n +at .*p\.ts:5\)?\n$/],
  ['Promise.reject("no luck");', /a plugin threw no luck\n$/],
])("a stray %s is told without Node's stack", async (body, told) => {
  const folder = new Folder({ "s.yaml": scenario(), "p.ts": plugin({ body }) });
  expect(await folder.orrery("run", "s.yaml")).toMatchObject({ status: 2, stderr: expect.stringMatching(told) });
});

test("a controller that loops without writing is named, and no writer is", async () => {
  const folder = new Folder({ "s.yaml": scenario(), "p.ts": plugin({ body: "yield* api.wakeAt(0);" }) });
  expect(await folder.orrery("run", "s.yaml")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("never settles: mirror keeps reconciling default/a without writing"),
  });
});
