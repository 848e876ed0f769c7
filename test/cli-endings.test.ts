// A signal or a closed pipe ends every command without a stack trace, and leaves nothing half done.
import { existsSync, mkdirSync, readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { CHECKOUT, Folder } from "./support/command.ts";
import { passing, webScenario } from "./support/scenarios.ts";
import { startUi } from "./support/ui.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Says when a world is being made, and then keeps its thread busy for good. */
const ENDLESS = {
  "spin.js": `import { writeSync } from "node:fs";
export default { name: "spin", controllers: [{ name: "spin", run() { writeSync(2, "spinning\\n"); for (;;); } }] };`,
  "endless.yaml": `plugins: [./spin.js]\n${passing("endless")}`,
};

/** A folder with a temporary folder of its own, for the commands that are started in it. */
function place(files: Record<string, string> = {}) {
  const folder = new Folder({ "a.yaml": passing("a"), "b.yaml": passing("b"), ...files });
  mkdirSync(folder.at("tmp"));
  const contents = () => readdirSync(folder.path, { recursive: true }).map(String).toSorted();
  return { folder, contents, env: { TMPDIR: folder.at("tmp") } };
}

describe.each(SIGNALS)("%s", (signal) => {
  test.each([
    "run endless.yaml --trace trace.db",
    "run endless.yaml --watch",
    "run endless.yaml a.yaml --jobs 2",
    "serve endless.yaml",
    "names audit a.yaml --plugin spin.js",
  ])("ends `%s` in the middle of its work", async (command) => {
    const { folder, contents, env } = place({ ...ENDLESS });
    if (command.startsWith("names")) folder.write("a.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}");
    const before = contents();
    const running = folder.start(command.split(" "), env);
    await running.printed("stderr", "spinning");

    running.child.kill(signal);

    expect(await running.ended).toMatchObject({ signal, stderr: "spinning\n" });
    expect(contents()).toEqual(before);
  });

  test("ends `explore` with a report and the status of the signal", async () => {
    const { folder, contents, env } = place(ENDLESS);
    const before = contents();
    const running = folder.start(["explore", "endless.yaml", "--out", "found.json"], env);
    await running.printed("stderr", "spinning");

    running.child.kill(signal);

    const status = signal === "SIGINT" ? 130 : 143;
    expect(await running.ended).toMatchObject({ status, stdout: expect.stringContaining("interrupted") });
    expect(contents()).toEqual(before);
  });

  test("ends `ui` in the middle of a run", async () => {
    const { folder, contents, env } = place(ENDLESS);
    const before = contents();
    const { running, ask } = await startUi(["endless.yaml"], folder, env);
    ask("start").catch(() => {});
    await running.printed("stderr", "spinning");

    running.child.kill(signal);

    expect(await running.ended).toMatchObject({ status: 0, stderr: "spinning\n" });
    expect(contents()).toEqual(before);
  });

  test("and its echo from npm end `serve` with its database closed", async () => {
    const { folder, contents, env } = place();
    const running = folder.start(["serve", "--db", "world.db"], env);
    await running.printed("stdout", "Ctrl-C stops it.");
    const closing = watch(folder.path, () => existsSync(folder.at("world.db-wal")) || running.child.kill(signal));
    onTestFinished(() => closing.close());

    running.child.kill(signal);

    expect((await running.ended).stderr).toBe("");
    expect(contents()).toEqual(["a.yaml", "b.yaml", "tmp", "world.db"]);
  });

  test("lets a trace that is being written become whole", async () => {
    const steps = ["scale: {kind: Deployment, name: web, replicas: 2000}", "expect: {kind: Pod, count: 2000}"];
    const { folder, contents } = place({ "a.yaml": webScenario("large", ...steps) });
    const running = folder.start(["run", "a.yaml", "--trace", "trace.jsonl"]);
    const writing = watch(folder.path, () => running.child.kill(signal));
    onTestFinished(() => writing.close());

    expect(await running.ended).toMatchObject({ signal, stderr: "" });
    expect(contents()).toEqual(["a.yaml", "b.yaml", "tmp", "trace.jsonl"]);
    expect((await folder.orrery("why", "trace.jsonl", "deployment/web")).status).toBe(0);
  });
});

test.each([
  ["--help", 0],
  ["run a.yaml b.yaml --jobs 2 --trace new.db", 0],
  ["run a.yaml --narrate", 0],
  ["run a.yaml --watch", 0],
  ["run missing.yaml", 2],
  ["explore a.yaml --runs 5", 0],
  ["serve a.yaml", 0],
  ["ui a.yaml --no-open", 0],
  ["why trace.db deployment/web", 0],
  ["names audit web.yaml", 0],
  ["names compare --site propagation.work --size 100", 0],
  ["names sites", 0],
  ["names kind Widget", 0],
  ["crd check parts.crd.yaml", 1],
  ["init new", 0],
  ["completion bash", 0],
])("with its output and its errors going to closed pipes, `%s` ends with status %d", async (command, status) => {
  const { folder, env } = place();
  if (command.startsWith("why")) await folder.orrery("run", "a.yaml", "--trace", "trace.db");
  const args = command
    .split(" ")
    .map((word) => (/^(web|parts)\./.test(word) ? join(CHECKOUT, "examples/manual", word) : word));
  const { child, ended } = folder.start(args, env);

  child.stdout.destroy();
  child.stderr.destroy();

  expect(await ended).toMatchObject({ status, signal: null });
  expect(readdirSync(folder.at("tmp"))).toEqual([]);
});
