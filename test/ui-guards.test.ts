import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { Folder } from "./support/command.ts";
import { startUi } from "./support/ui.ts";

const stepsOf = (...steps) => ["steps:", ...steps, "{expect: {kind: Pod, count: 0}}"].join("\n  - ");
const map = (name) => `{apiVersion: v1, kind: ConfigMap, metadata: {name: ${name}}}`;

/** Unlike `fetch`, it sends the path and the Host as they are given. */
async function send(origin, path, { body, ...options } = {}) {
  const { hostname, port } = new URL(origin);
  const [response] = await once(request({ hostname, port, path, agent: false, ...options }).end(body), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test("every request needs the token, and the page's own Host and Origin", async () => {
  const { origin, token, headers, running } = await startUi();
  expect(origin).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const page = await send(origin, `/?token=${token}`);
  const [asset] = /\/\w+\/assets\/[^"]+\.js/.exec(page.body);
  const start = (extra) =>
    send(origin, "/api/start", { method: "POST", body: "{}", headers: { ...headers, ...extra } });
  const wrong = "0".repeat(token.length);

  const expected = [
    [200, page],
    [200, await send(origin, asset)],
    [200, await start({ origin })],
    [200, await start({ host: "localhost:8000", origin: "http://localhost:8000" })],
    [401, await send(origin, "/")],
    [401, await send(origin, `/?token=${wrong}`)],
    [401, await send(origin, asset.replace(token, wrong))],
    [401, await send(origin, asset.replace(`/${token}`, ""))],
    [401, await send(origin, "/%zz")],
    [401, await send(origin, `/api/start?token=${token}`, { method: "POST" })],
    [401, await start({ authorization: `Bearer ${wrong}` })],
    [403, await start({ host: "example.com" })],
    [403, await start({ host: "127.0.0.1.example.com" })],
    [403, await start({ origin: "http://example.com" })],
    [403, await start({ origin: "http://127.0.0.1:1" })],
    [403, await start({ origin: "null" })],
    [403, await send(origin, `/?token=${token}`, { headers: { host: "example.com" } })],
    [404, await send(origin, `/${token}/assets/../../cli.js`)],
    [404, await send(origin, `/${token}/assets/..%2f..%2fcli.js`)],
    [404, await send(origin, `/${token}/assets/`)],
  ];
  expect(expected.map(([, { status }]) => status)).toEqual(expected.map(([status]) => status));
  for (const [, answer] of expected) {
    expect(answer.headers).toMatchObject({ "x-content-type-options": "nosniff", "referrer-policy": "no-referrer" });
    expect(answer.headers["content-security-policy"]).toMatch(/^default-src 'none'(?!.*unsafe)/);
    expect(answer.headers["set-cookie"]).toBeUndefined();
    if (answer !== page && answer.status !== 200) expect(answer.body).not.toContain(token);
  }
  expect(running.output.stdout.split(token)).toHaveLength(2);
  expect(running.output.stderr).toBe("");
});

test("a question with a wrong argument is refused in words", async () => {
  const { origin, headers, ask } = await startUi();
  const about = { recording: "1" };
  await expect(ask("fleet", { ...about, version: "1", unfolded: [] })).rejects.toThrow(/^400 version: /);
  await expect(ask("timeline", { ...about, from: 0, to: 9, columns: 1e9 })).rejects.toThrow(/^400 columns: /);
  await expect(ask("change", null)).rejects.toThrow(/^400 the argument: /);
  await expect(ask("change", { ...about, version: 1 })).rejects.toThrow("404 this run is no longer kept");
  await expect(ask("openLesson", { lesson: "../first" })).rejects.toThrow('400 "../first" is not in the list');
  await expect(ask("constructor")).rejects.toThrow("404");
  const post = async (body, extra) =>
    (await send(origin, "/api/start", { method: "POST", body, headers: { ...headers, ...extra } })).status;
  expect(await post("{")).toBe(400);
  expect(await post("{}", { "content-type": "text/plain" })).toBe(415);
  expect(await post("{}", { "content-length": 5 * 2 ** 20 })).toBe(413);
});

async function editor(files) {
  const folder = new Folder(files);
  const { ask } = await startUi(["home/scenario.yaml"], folder);
  let { recording } = await ask("start");
  expect(recording.verdict).toEqual({ status: "passed" });
  // Each edit builds on the last, as if that could gain it a right.
  async function edit(edited) {
    recording = await ask("rerun", { recording: recording.id, text: edited, naming: {} });
    return recording.verdict;
  }
  return { folder, edit };
}

test("an edit reads its folder and what the original read, and learns nothing of other files", async () => {
  const { folder, edit } = await editor({
    "home/scenario.yaml": stepsOf("{apply: ../shared/used.yaml}"),
    "home/near.yaml": map("near"),
    "home/mixed/near.yaml": map("near"),
    "shared/used.yaml": map("used"),
    "shared/private.yaml": map("hidden"),
    "home-too/private.yaml": map("hidden"),
  });
  symlinkSync("../shared/private.yaml", folder.at("home/link.yaml"));
  symlinkSync("../shared/absent.yaml", folder.at("home/dangling.yaml"));
  symlinkSync("../../shared/private.yaml", folder.at("home/mixed/link.yaml"));
  symlinkSync("../shared", folder.at("home/door"));

  const allowed = stepsOf("apply: near.yaml", "apply: ../shared/used.yaml", `apply: ${folder.at("home/near.yaml")}`);
  expect(await edit(allowed)).toEqual({ status: "passed" });
  expect((await edit(stepsOf("apply: absent.yaml"))).message).toContain("does not exist");
  const paths = [
    "../shared/private.yaml",
    "../shared/absent.yaml",
    "../shared",
    "../home-too/private.yaml",
    folder.at("shared/private.yaml"),
    `${folder.at("home/door")}/../shared/private.yaml`,
    "link.yaml",
    "dangling.yaml",
    "mixed",
    "door/private.yaml",
    "door/absent.yaml",
  ];
  const steps = [
    ...paths.map((path) => `{apply: ${path}}`),
    "{snapshot: ../shared/private.yaml}",
    "{apply: near.yaml, code: '../shared/private.yaml#name'}",
  ];
  for (const step of steps) {
    const verdict = await edit(stepsOf(step));
    expect(verdict, step).toMatchObject({ status: "error", line: 2 });
    expect(verdict.message, step).toMatch(/^the scenario may not read \S+: an edit in the page reads no new file/);
    expect(JSON.stringify(verdict)).not.toContain("hidden");
  }
});

test("an edit keeps its plugins, loads no new one, and writes nothing", async () => {
  const scenario = `plugins: [known.js]\n${stepsOf(`{apply: ${map("a")}, code: 'other.js#name'}`)}`;
  const { folder, edit } = await editor({
    "home/scenario.yaml": scenario,
    "home/known.js": 'import { name } from "../shared/name.js"; export default { name };',
    "shared/name.js": 'export const name = "known";',
    "home/other.js": 'const name = "other";\nrequire("node:fs").writeFileSync("loaded", "");\nexport default { name };',
  });
  expect(await edit(`${scenario}\nname: edited`)).toEqual({ status: "passed" });
  expect((await edit(scenario.replace("known.js", "other.js"))).message).toContain("loads no new plugin");
  expect((await edit("steps: [{snapshot: names.snap}]")).status).toBe("failed");
  expect(() => folder.read("loaded")).toThrow("ENOENT");
  expect(() => folder.read("home/names.snap")).toThrow("ENOENT");
  expect(folder.read("home/scenario.yaml")).toBe(scenario);
});
