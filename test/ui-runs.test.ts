// A run that will not end. The server is made here, so that its limits can be lowered.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { discover } from "@orrery/scenario";
import { createPage, subjectAt } from "@orrery/ui-server";
import { expect, onTestFinished, test, vi } from "vitest";
import { CHECKOUT, Folder } from "./support/command.ts";
import { clientOf } from "./support/ui.ts";

const CALM = "plugins: [plugin.js]\nsteps:\n  - expect: {kind: Pod, count: 0}";
const RISKY = `${CALM}\n  - apply: {apiVersion: v1, kind: Secret, metadata: {name: a}}`;
const PATIENCE = { timeout: 100_000 };

/** Of a scenario whose plugin does this when a Secret is created. */
async function serving(deed, limits, scenario = RISKY) {
  const folder = new Folder({
    "scenario.yaml": scenario,
    "plugin.js": `import { Secret } from "orrery";
      function validate() { require("node:fs").writeFileSync(__dirname + "/begun", ""); ${deed} }
      export default { name: "mine", admission: [{ kind: Secret, operations: ["create"], validate }] };`,
  });
  const subject = subjectAt(folder.at("scenario.yaml"), (path) => discover([path]));
  const wording = { failure: () => [], warnings: () => [] };
  const page = await createPage(subject, { token: "t", bundle: join(CHECKOUT, "dist"), wording, limits });
  const server = createServer(page.listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => (server.close().closeAllConnections(), page.close()));
  return { folder, ...clientOf(`http://127.0.0.1:${server.address().port}/?token=t`) };
}

test("a run is stopped at its limit of time, and can still be edited", async () => {
  const { ask } = await serving("for (;;);", { seconds: 1 });
  const { recording } = await ask("start");
  expect(recording.verdict).toEqual({ status: "stopped", message: expect.stringContaining("limit of 1 s") });
  expect(recording.source.text).toContain("plugin.js");
});

test("a run is stopped at its limit of memory, and an edit may still load its plugin", async () => {
  const { ask } = await serving("for (const all = [];;) all.push(Array(1e4).fill(0));", { mebibytes: 96 });
  const { recording } = await ask("start");
  expect(recording.verdict).toEqual({ status: "stopped", message: expect.stringContaining("96 MiB of memory") });
  expect((await ask("rerun", { recording: recording.id, text: CALM, naming: {} })).verdict).toEqual({
    status: "passed",
  });
});

test("the server answers while a run spins, and stops it when its request is aborted", async () => {
  const { ask, folder } = await serving("for (;;);", { seconds: 1000, runsAtOnce: 1 }, CALM);
  const { id } = (await ask("start")).recording;
  const waiting = new AbortController();
  const spinning = ask("rerun", { recording: id, text: RISKY, naming: {} }, waiting.signal);
  await vi.waitUntil(() => existsSync(folder.at("begun")), PATIENCE);

  expect((await ask("change", { recording: id, version: 1 })).change.version).toBe(1);
  expect((await ask("start")).recording.verdict.message).toContain("too many others");
  waiting.abort();
  await expect(spinning).rejects.toThrow("aborted");
  await expect.poll(async () => (await ask("start")).recording.verdict.status, PATIENCE).toBe("passed");
});

test("a plugin that exits ends only its run", async () => {
  const { ask } = await serving("process.exit(3);");
  expect((await ask("start")).recording.verdict).toMatchObject({
    status: "error",
    message: expect.stringContaining("status 3"),
  });
});
