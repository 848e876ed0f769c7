// What `orrery ui` opens, asked as its page asks.
import { chmodSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { Folder } from "./support/command.ts";
import { startServer } from "./support/serve.ts";
import { clientOf, pageUrlIn, startUi } from "./support/ui.ts";

const web = (name = "web", count = 2) => `name: ${name}
steps:
  - apply:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 2
        selector: {matchLabels: {app: web}}
        template: {metadata: {labels: {app: web}}, spec: {containers: [{name: nginx, image: nginx}]}}
  - expect: {kind: Pod, count: ${count}}
`;

test("with no argument it lists the lessons, and opens one", async () => {
  const { ask } = await startUi();
  const { recording, lessons } = await ask("start");
  expect(recording).toBeUndefined();
  const opened = await ask("openLesson", { lesson: lessons[0].id });
  expect(opened).toMatchObject({ kind: "lesson", title: lessons[0].title, verdict: { status: "passed" } });
  const again = await ask("rerun", { ...opened.source, recording: opened.id });
  expect(again).toMatchObject({ kind: "lesson", marks: opened.marks, verdict: { status: "passed" } });
});

test("a scenario is run again with another text, seed or scheme", async () => {
  const { ask } = await startUi(["web.yaml"], new Folder({ "web.yaml": web() }));
  const { recording } = await ask("start");
  expect(recording).toMatchObject({ kind: "scenario", title: "web", source: { text: web(), seedUsed: 1 } });
  const rerun = (how) => ask("rerun", { recording: recording.id, text: web(), naming: {}, ...how });

  const failed = await rerun({ text: web("renamed", 3), seed: 7 });
  expect(failed).toMatchObject({ title: "renamed", source: { seed: 7, seedUsed: 7 } });
  expect(failed.verdict).toMatchObject({ status: "failed", line: 11, version: failed.lastVersion });

  const siteIn = ({ source }) => source.sites.find(({ site }) => site === "deployment.replicaset");
  expect(siteIn(recording)).toMatchObject({ scheme: "upstream", isUsed: true });
  const { site, schemes, isUsed } = recording.source.sites.find((each) => each.schemes.length > 1);
  expect(isUsed).toBe(false);
  const switched = await rerun({ naming: { [site]: schemes[1] } });
  expect(switched.source.sites).toContainEqual({ site, schemes, isUsed, scheme: schemes[1] });
  expect((await rerun({ naming: { [site]: "{odd" } })).verdict.status).toBe("error");
  expect((await rerun({ text: "" })).verdict.message).toContain("holds no scenario");
});

test("a scenario with an error opens at its line, and a reload shows what was saved since", async () => {
  const folder = new Folder({ "web.yaml": web().replace("expect", "expcet") });
  const { ask } = await startUi(["web.yaml"], folder);
  const { recording } = await ask("start");
  expect(recording.verdict).toMatchObject({ status: "error", line: 11, message: expect.stringContaining("expcet") });
  expect((await ask("fleet", { recording: recording.id, version: 0, unfolded: [] })).clusters).toEqual([]);
  folder.write("web.yaml", web());
  expect((await ask("start")).recording.verdict).toEqual({ status: "passed" });
});

test("several scenarios are listed, unless --grep leaves one", async () => {
  const folder = new Folder({ "suite/a.yaml": `${web("one")}---\n${web("two", 3)}`, "suite/b.yaml": web("three") });
  const { ask } = await startUi(["suite"], folder);
  const { lessons, listing } = await ask("start");
  expect([listing, ...lessons.map(({ title }) => title)]).toEqual(["suite", "one", "two", "three"]);
  const two = await ask("openLesson", { lesson: lessons[1].id });
  expect(two).toMatchObject({ kind: "scenario", title: "two", verdict: { line: 23 } });
  const moved = await ask("rerun", { recording: two.id, text: `${web("two")}---\n${web("one")}`, naming: {} });
  expect(moved).toMatchObject({ title: "two", verdict: { status: "passed" } });

  const picked = await startUi(["suite/a.yaml", "--grep", "two"], folder);
  expect((await picked.ask("start")).recording.title).toBe("two");
});

test.each(["trace.db", "trace.jsonl"])("%s opens at its failure, and is left as it is", async (name) => {
  const folder = new Folder({ "web.yaml": web("web", 3) });
  await folder.orrery("run", "web.yaml", "--trace", name);
  const bytes = readFileSync(folder.at(name));
  const { ask, running } = await startUi([name], folder);
  const { recording } = await ask("start");
  expect(recording).toMatchObject({ kind: "trace", title: "web" });
  expect(recording.verdict).toMatchObject({ status: "failed", version: recording.lastVersion });
  await expect(ask("rerun", { recording: recording.id, text: web(), naming: {} })).rejects.toThrow("no scenario");
  running.child.kill("SIGINT");
  await running.ended;
  expect(readFileSync(folder.at(name)).equals(bytes)).toBe(true);
  expect(readdirSync(folder.path).toSorted()).toEqual([name, "web.yaml"]);
});

test("a finding is replayed with its story, for as long as the steps are the same", async () => {
  const text = `${web()}  - delete: {kind: Pod, limit: 1}\n`.replace(
    "steps:",
    "steps:\n  - always: {kind: Pod, count: {max: 2}}",
  );
  const folder = new Folder({ "web.yaml": text });
  await folder.orrery("explore", "web.yaml", "--runs", "60", "--out", "finding.json");
  const { ask } = await startUi(["finding.json"], folder);
  const { recording } = await ask("start");
  const { story } = JSON.parse(folder.read("finding.json"));
  expect(recording).toMatchObject({ kind: "finding", story, warnings: [], verdict: { status: "failed" } });
  const rerun = (edited) => ask("rerun", { recording: recording.id, text: edited, naming: {} });
  expect((await rerun(`# a comment\n${text}`)).story).toEqual(story);
  expect(await rerun(web())).toMatchObject({ verdict: { status: "passed" }, warnings: [expect.any(String)] });
});

test("old runs are dropped with their files, and Ctrl-C leaves none", async () => {
  const folder = new Folder({ "web.yaml": web() });
  mkdirSync(folder.at("tmp"));
  const { ask, running } = await startUi(["web.yaml"], folder, { TMPDIR: folder.at("tmp") });
  const { id } = (await ask("start")).recording;
  const ids = [];
  while (ids.length < 8) ids.push((await ask("rerun", { recording: id, text: "", naming: {} })).id);
  await expect(ask("follow", { recording: ids[0], version: 0 })).rejects.toThrow("no longer kept");
  expect((await ask("follow", { recording: id, version: 0 })).title).toBe("web");
  expect(readdirSync(folder.at("tmp"))).toHaveLength(8);
  running.child.kill("SIGINT");
  expect(await running.ended).toMatchObject({ status: 0, stderr: "" });
  expect(readdirSync(folder.at("tmp"))).toEqual([]);
});

test("what cannot be opened is told in the terminal", async () => {
  const folder = new Folder({
    "bad.db": "text",
    "bad.json": '{"kind": "orrery finding"',
    "empty/notes.txt": "",
    config: "apiVersion: v1\nkind: Config",
  });
  const { port } = new URL((await startUi()).url);
  for (const [argument, words] of [
    ["absent.yaml", "absent.yaml: no such file"],
    ["bad.db", "bad.db is not an Orrery database"],
    ["bad.json", "bad.json is a damaged finding"],
    ["config", "config was not written by `orrery serve`"],
    ["empty", "there is no scenario in empty"],
    [`--port=${port}`, `port ${port} is in use`],
  ]) {
    const outcome = await folder.orrery("ui", "--no-open", argument);
    expect(outcome).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
  }
});

test("the browser is given an address without the token, which leads to the page once", async () => {
  const script = '#!/bin/sh\nprintf %s "$1" > opened\n';
  const folder = new Folder({ "bin/xdg-open": script, "bin/open": script });
  for (const name of ["bin/xdg-open", "bin/open"]) chmodSync(folder.at(name), 0o755);
  const running = folder.start(["ui"], { PATH: folder.at("bin") });
  await running.printed("stdout", "Ctrl-C");
  await vi.waitFor(() => expect(folder.read("opened")).toMatch(/^http:/), { timeout: 100_000 });
  const { url, token, origin } = clientOf(pageUrlIn(running.output.stdout));
  const given = folder.read("opened");

  expect(given).not.toContain(token);
  expect(await fetch(given)).toMatchObject({ status: 200, url });
  expect((await fetch(given)).status).toBe(401);
  expect((await fetch(`${origin}/api/ticket`, { method: "POST" })).status).toBe(401);
});

test("a served world has a page, which follows it and is found by its kubeconfig", async () => {
  const { running, send, folder, token } = await startServer(["--speed", "0"]);
  const page = clientOf(pageUrlIn(running.output.stdout));
  expect(page.token).not.toBe(token);
  expect((await fetch(page.origin)).status).toBe(401);
  expect(pageUrlIn((await folder.orrery("ui", "kubeconfig", "--no-open")).stdout)).toBe(page.url);

  const { id, kind, lastVersion } = (await page.ask("start")).recording;
  expect(kind).toBe("live");
  const following = page.ask("follow", { recording: id, version: lastVersion });
  const { body } = await send("POST", "/api/v1/namespaces/default/configmaps", { metadata: { name: "fresh" } });
  const version = Number(body.metadata.resourceVersion);
  expect((await following).lastVersion).toBe(version);
  expect((await page.ask("change", { recording: id, version })).change.object.name).toBe("fresh");

  const waiting = page.ask("follow", { recording: id, version }).catch(() => {});
  running.child.kill("SIGINT");
  expect(await running.ended).toMatchObject({ status: 0, stderr: "" });
  await waiting;
  expect((await folder.orrery("ui", "kubeconfig")).stderr).toContain("is it still running?");
});
