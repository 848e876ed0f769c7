import { renameSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { Folder } from "./support/command.ts";
import { BROKEN, failing, passing } from "./support/scenarios.ts";

const WAITING = "Watching for changes";

test("--watch runs again after a save, a broken save and a new folder", async () => {
  const folder = new Folder({ "suite/a.yaml": passing("a") });
  const running = folder.start(["run", "suite", "--watch"]);
  await running.printed("stderr", WAITING);

  folder.write("saved", failing("a"));
  renameSync(folder.at("saved"), folder.at("suite/a.yaml"));
  await running.printed("stdout", "0 passed, 1 failed");
  folder.write("suite/a.yaml", BROKEN);
  await running.printed("stdout", "1 error");
  folder.write("suite/new/b.yaml", passing("b"));
  await running.printed("stdout", "✓ b");
  running.child.kill("SIGINT");

  const { signal, stderr } = await running.ended;
  expect(stderr).toMatch(/^(Watching for changes\. Ctrl-C ends it\.\n\n)+$/);
  expect(signal).toBe("SIGINT");
});

test("--watch follows a manifest elsewhere, though its folder comes and goes", async () => {
  const folder = new Folder({
    "suite/a.yaml":
      "steps:\n  - apply: ../out/app/map.json\n  - expect: {kind: ConfigMap, name: map, match: {data: {word: right}}}\n",
  });
  const render = (word) =>
    folder.write(
      "out/app/map.json",
      JSON.stringify({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "map" }, data: { word } }),
    );
  const running = folder.start(["run", "suite", "--watch"]);
  await running.printed("stderr", WAITING);

  render("first");
  await running.printed("stdout", '"first"');
  rmSync(folder.at("out"), { recursive: true });
  render("second");
  await running.printed("stdout", '"second"');
  render("right");
  await running.printed("stdout", "1 passed");

  expect(running.child.exitCode).toBeNull();
});

test.each(["1", "2"])("Ctrl-C ends a suite on %s threads quietly", async (jobs) => {
  const suite = Array.from({ length: 2000 }, () => passing("a")).join("---\n");
  const running = new Folder({ "a.yaml": suite }).start(["run", ".", "--jobs", jobs]);
  await running.printed("stdout", "✓");

  running.child.kill("SIGINT");

  expect(await running.ended).toMatchObject({ signal: "SIGINT", stderr: "" });
});

test.each(["--reporter=pretty", "--reporter=json", "--jobs=2", "--watch"])(
  "with %s, a closed pipe ends quietly and the exit status still tells",
  async (flag) => {
    const running = new Folder({ "a.yaml": passing("a"), "b.yaml": failing("b") }).start(["run", ".", flag]);

    running.child.stdout.destroy();

    expect(await running.ended).toMatchObject({ status: 1, stderr: expect.stringMatching(/^(Watching.*\n\n)?$/) });
  },
);
