import { parseYaml } from "@orrery/yaml";
import { describe, expect, test } from "vitest";
import { send } from "./support/http-client.ts";
import { bareWorld, serveInProcess } from "./support/http-server.ts";

const path = "/api/v1/namespaces/default/configmaps";
const post = (name: string, rest = {}) => ({ method: "POST", path, body: { metadata: { name }, ...rest } });
const namesIn = ({ body }) => body.items.map(({ metadata }) => metadata.name);

describe("guards", () => {
  test.each([undefined, "wrong", "a-tokeN", "a-token2"])("the token %s opens no path", async (token) => {
    const { base } = await serveInProcess();
    for (const request of [{ path }, { path: "/healthz" }, { path: "/nowhere" }, { path: "/%zz" }, post("a")]) {
      expect(await send({ base, token }, request)).toMatchObject({ status: 401, body: { reason: "Unauthorized" } });
    }
  });

  test("a body may have 3 MiB and no more", async () => {
    const server = await serveInProcess();
    const ofSize = (bytes: number) => ({ method: "POST", path, text: '{"metadata":{"name":"a"}}'.padEnd(bytes) });
    for (const bytes of [3 * 2 ** 20 + 1, 20 * 2 ** 20]) {
      const { status, body } = await send(server, ofSize(bytes));
      expect([status, body.message]).toEqual([413, "Request entity too large: limit is 3145728"]);
    }
    expect((await send(server, ofSize(3 * 2 ** 20))).status).toBe(201);
  });

  const bomb = Array.from({ length: 30 }, (_, n) => `k${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`).join("\n");

  test.each([
    ["application/json", `{"x":${"[".repeat(500_000)}${"]".repeat(500_000)}}`, "exceeded max depth"],
    ["application/json", '{"a":1,}', "invalid character '}' looking for beginning of object key string"],
    ["application/yaml", `x: ${"[".repeat(500_000)}`, "nesting exceeded"],
    ["application/yaml", `k0: &a0 x\n${bomb}`, "excessive aliasing"],
    ["application/yaml", "x: &a [*a]", "exceeded max depth"],
    ["application/vnd.kubernetes.protobuf", "k8s\0\x12\x7f", "protobuf"],
  ])("a body of %s that cannot be read is a bad request (%#)", async (contentType, text, why) => {
    const { status, body } = await send(await serveInProcess(), { method: "POST", path, contentType, text });
    expect([status, body.message]).toEqual([400, expect.stringContaining(why)]);
  });

  test.each(["application/json", "application/yaml"])("__proto__ is plain data in %s", async (contentType) => {
    const server = await serveInProcess();
    const text = '{"metadata":{"name":"a"},"data":{"__proto__":"x"},"__proto__":{"polluted":true}}';
    const { body, warnings } = await send(server, { method: "POST", path, contentType, text });
    expect(Object.entries(body.data)).toEqual([["__proto__", "x"]]);
    expect(warnings).toEqual([String.raw`299 - "unknown field \"__proto__\""`]);
    expect({}).not.toHaveProperty("polluted");
  });

  test("warnings stay within what a client takes, whatever the fields are called", async () => {
    const fields = Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [`é\r\n${"x".repeat(300)}${n}`, 1]));
    const { status, warnings } = await send(await serveInProcess(), post("a", fields));
    expect([status, warnings?.length]).toEqual([201, 16]);
  });
});

describe("formats", () => {
  test("a key that stands twice is warned of, refused or passed over, as the client asks", async () => {
    const server = await serveInProcess();
    const text = '{"metadata":{"name":"a"},"data":{"k":"1","k":"2"}}';
    const withValidation = (how: string) =>
      send(server, { method: "POST", path: `${path}?dryRun=All&fieldValidation=${how}`, text });
    const warnings = [String.raw`299 - "duplicate field \"data.k\""`];
    expect(await withValidation("Warn")).toMatchObject({ warnings, body: { data: { k: "2" } } });
    expect(await withValidation("Ignore")).toMatchObject({ status: 201, warnings: undefined });
    expect((await withValidation("Strict")).body.message).toContain('strict decoding error: duplicate field "data.k"');
  });

  test("an answer in YAML means to kubectl what the JSON does", async () => {
    const server = await serveInProcess();
    const texts = ["yes", "n", "0644", "1_000", "1e3", "0x1F", "~", "", "<<", "2026-01-01", "a\nb\n", " a"];
    const { body } = await send(server, post("a", { data: Object.fromEntries(texts.entries()) }));
    const yaml = await send(server, { path: `${path}/a`, accept: "application/yaml" });
    expect(yaml.headers["content-type"]).toBe("application/yaml");
    expect(parseYaml(yaml.body, { allowRepeatedKeys: false })).toEqual(body);
  });

  test("a client that prefers protobuf gets JSON, in the shape that it asked for", async () => {
    const accept =
      "application/vnd.kubernetes.protobuf;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";
    const { headers, body } = await send(await serveInProcess(), { path, accept });
    expect([headers["content-type"], body.kind]).toEqual(["application/json", "PartialObjectMetadataList"]);
  });

  test("a write whose answer the client would not take is not made", async () => {
    const server = await serveInProcess();
    expect((await send(server, { ...post("a"), accept: "text/html" })).status).toBe(406);
    expect(namesIn(await send(server, { path }))).toEqual([]);
  });
});

describe("pages", () => {
  test.each([0, 40])("all show the instant of the first, with %i other lists between them", async (others) => {
    const server = await serveInProcess();
    for (const name of ["a", "b", "c", "d"]) await send(server, post(name, { data: { k: "old" } }));
    const first = await send(server, { path: `${path}?limit=2` });

    await send(server, { method: "DELETE", path: `${path}/c` });
    await send(server, post("c", { data: { k: "new" } }));
    await send(server, { method: "DELETE", path: `${path}/d` });
    await send(server, post("e"));
    for (let n = 0; n < others; n++) await send(server, { path: `${path}?limit=1&labelSelector=!x${n}` });

    const { body } = await send(server, { path: `${path}?limit=2&continue=${first.body.metadata.continue}` });
    expect(body.metadata).toEqual({ resourceVersion: first.body.metadata.resourceVersion });
    expect(body.items.map(({ metadata, data }) => `${metadata.name} ${data.k}`)).toEqual(["c old", "d old"]);
  });

  test("a full page of a filtered list has a token even if nothing more matches", async () => {
    const server = await serveInProcess();
    await send(server, post("a", { metadata: { name: "a", labels: { x: "1" } } }));
    await send(server, post("b"));
    const query = `${path}?limit=1&labelSelector=x`;
    const { body } = await send(server, { path: query });
    expect(namesIn(await send(server, { path: `${query}&continue=${body.metadata.continue}` }))).toEqual([]);
  });

  test("a version from the future is a timeout that may be tried again", async () => {
    const { status, headers } = await send(await serveInProcess(), { path: `${path}?resourceVersion=999999` });
    expect([status, headers["retry-after"]]).toEqual([504, "1"]);
  });
});

test("each cluster has a prefix, and the first also has the root", async () => {
  const server = await serveInProcess(bareWorld({ clusters: { hub: {}, "team/eu": {} } }));
  await send(server, post("in-hub"));
  await send(server, { ...post("in-eu"), path: `/clusters/team%2Feu${path}` });
  expect(namesIn(await send(server, { path: `/clusters/hub${path}` }))).toEqual(["in-hub"]);
  expect(namesIn(await send(server, { path: `/clusters/team%2Feu${path}` }))).toEqual(["in-eu"]);
  expect((await send(server, { path: `/clusters/us${path}` })).status).toBe(404);
});

test("the log names the field manager and the request", async () => {
  const server = await serveInProcess();
  await send(server, { ...post("a"), headers: { "user-agent": "operator/v1 (linux)" } });
  await send(server, { method: "DELETE", path: `${path}/a`, headers: { "user-agent": "" } });
  await send(server, { ...post("b"), path: `${path}?fieldManager=me` });
  expect([...server.world.store.log.read({ last: 3 })].map(({ writer, reason }) => `${writer}: ${reason}`)).toEqual([
    `operator: POST ${path}`,
    `unknown: DELETE ${path}/a`,
    `me: POST ${path}`,
  ]);
});

test.each(["log", "exec", "attach", "portforward", "proxy/metrics"])("%s says that no container runs", async (end) => {
  const server = await serveInProcess();
  const pods = "/api/v1/namespaces/default/pods";
  const body = { metadata: { name: "p" }, spec: { containers: [{ name: "a", image: "a" }] } };
  await send(server, { method: "POST", path: pods, body });
  const upgrades: Record<string, string>[] = [{}, { connection: "Upgrade", upgrade: "websocket" }];
  for (const headers of upgrades) {
    const answer = await send(server, { path: `${pods}/p/${end}`, headers });
    expect([answer.status, answer.body.message]).toEqual([400, expect.stringContaining("no container runs here")]);
  }
  expect((await send(server, { path: `${pods}/absent/${end}` })).status).toBe(404);
});
