import { World } from "@orrery/world";
import { beforeEach, expect, test } from "vitest";
import { serveInProcess } from "./support/http-server.ts";

let server;
beforeEach(async () => {
  server = await serveInProcess(new World({ clusters: { us: { nodes: 0 }, eu: { nodes: 0 } } }));
});

const request = (path, headers = {}, rest = {}) =>
  fetch(server.base + path, { ...rest, headers: { authorization: `Bearer ${server.token}`, ...headers } });

test.each(["", "/clusters/eu"])("the OpenAPI index under '%s' links to that cluster's documents", async (prefix) => {
  const { paths } = await (await request(`${prefix}/openapi/v3`)).json();
  const link = paths["apis/batch/v1"].serverRelativeURL;

  expect(link).toMatch(new RegExp(`^${prefix}/openapi/v3/apis/batch/v1\\?hash=[0-9A-F]{128}$`));
  expect((await (await request(link)).json()).components.schemas["io.k8s.api.batch.v1.Job"].type).toBe("object");
  expect((await request(`${prefix}/openapi/v3/apis/batch/v9`)).status).toBe(404);
});

test("OpenAPI v2 is empty in protobuf, and refused in JSON", async () => {
  const empty = await request("/openapi/v2", { accept: "application/com.github.proto-openapi.spec.v2@v1.0+protobuf" });

  expect([empty.status, await empty.text()]).toEqual([200, ""]);
  expect((await request("/openapi/v2", { accept: "application/json" })).status).toBe(406);
});

test.each([
  ["POST", "pods", "application/json"],
  ["POST", "pods", "application/yaml"],
  ["PATCH", "pods/wide", "application/apply-patch+yaml"],
  ["PATCH", "namespaces/default", "application/strategic-merge-patch+json"],
])("%s of %s in %s with too many list items is a bad request", async (method, path, type) => {
  const containers = Array.from({ length: 200 }, () => ({ args: Array(200).fill("") }));
  const body = JSON.stringify({ apiVersion: "v1", kind: "Pod", metadata: { name: "wide" }, spec: { containers } });
  const scope = path.startsWith("pods") ? "/api/v1/namespaces/default" : "/api/v1";

  const answer = await request(`${scope}/${path}?fieldManager=test`, { "content-type": type }, { method, body });

  expect(await answer.json()).toMatchObject({ code: 400, message: "the body has more than 25000 list items" });
});
