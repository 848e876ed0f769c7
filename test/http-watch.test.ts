import { once } from "node:events";
import { ConfigMap } from "@orrery/builtins";
import { expect, test } from "vitest";
import { open, readEvents, send } from "./support/http-client.ts";
import { bareWorld, serveInProcess } from "./support/http-server.ts";

const path = "/api/v1/namespaces/default/configmaps";
const BY = { writer: "test", reason: "test" };

type Server = Awaited<ReturnType<typeof serveInProcess>>;

const numbered = (count: number, prefix = "") => Array.from({ length: count }, (_, n) => `${prefix}${n}`);
const namesOf = (events) => events.map(({ object }) => object.metadata.name);

/** Makes ConfigMaps in one commit. */
function create({ live, world }: Server, names: string[], bytes = 1, cluster?: string) {
  const data = { k: "x".repeat(bytes) };
  return live.transact(() => {
    for (const name of names) world.cluster(cluster).api.create(ConfigMap, "default", { metadata: { name }, data }, BY);
  });
}

const watchFrom = (server: Server, version: number, query = "") =>
  open(server, { path: `${path}?watch=1&resourceVersion=${version}${query}` });

test("a replay that writes overtake loses and repeats nothing", async () => {
  const server = await serveInProcess();
  const start = server.live.committedVersion;
  await create(server, numbered(1000, "a"), 5000);
  const events = readEvents(await watchFrom(server, start), 1200);
  for (const name of numbered(200, "b")) await create(server, [name]);
  expect(namesOf(await events)).toEqual([...numbered(1000, "a"), ...numbered(200, "b")]);
});

test("a burst far larger than the buffer reaches every watcher that reads", async () => {
  const server = await serveInProcess();
  const start = server.live.committedVersion;
  const watches = [await watchFrom(server, start), await watchFrom(server, start)];
  const received = Promise.all(watches.map((watch) => readEvents(watch, 1000)));
  await create(server, numbered(1000), 20_000);
  expect((await received).map(namesOf)).toEqual([numbered(1000), numbered(1000)]);
});

test("a watcher that stops reading is cut off, with little held for it", async () => {
  const server = await serveInProcess();
  const arrival = once(server.fastify.server, "request");
  const watch = await watchFrom(server, server.live.committedVersion);
  watch.on("error", () => {});
  const [, response] = await arrival;
  const closing = once(response, "close");
  await create(server, numbered(300), 100_000);
  expect(response.writableLength).toBeLessThan(2 * 2 ** 20);
  await closing;
  expect((await send(server, { path: "/healthz" })).body).toBe("ok");
});

test("a watch shows nothing of another cluster, or of a dry run", async () => {
  const server = await serveInProcess(bareWorld({ clusters: { a: {}, b: {} } }));
  const watch = await watchFrom(server, server.live.committedVersion);
  await create(server, ["elsewhere"], 1, "b");
  await send(server, { method: "POST", path: `${path}?dryRun=All`, body: { metadata: { name: "dry" } } });
  await create(server, ["here"]);
  expect(namesOf(await readEvents(watch, 1))).toEqual(["here"]);
});

test("a bookmark marks the end of the initial events", async () => {
  const server = await serveInProcess();
  await create(server, ["a"]);
  const version = server.live.committedVersion;
  const query = "&sendInitialEvents=true&resourceVersionMatch=NotOlderThan&allowWatchBookmarks=true";
  const watch = await watchFrom(server, 1, query);
  await create(server, ["b"]);
  expect((await readEvents(watch, 3)).map(({ type, object }) => [type, object.metadata])).toMatchObject([
    ["ADDED", { name: "a" }],
    ["BOOKMARK", { resourceVersion: String(version), annotations: { "k8s.io/initial-events-end": "true" } }],
    ["ADDED", { name: "b" }],
  ]);
});

test("a watch that times out says how far it has come", async () => {
  const server = await serveInProcess();
  await create(server, ["unselected"]);
  const watch = await watchFrom(server, 1, "&labelSelector=x&timeoutSeconds=1&allowWatchBookmarks=true");
  const metadata = { resourceVersion: String(server.live.committedVersion) };
  expect(await readEvents(watch)).toEqual([
    { type: "BOOKMARK", object: { kind: "ConfigMap", apiVersion: "v1", metadata } },
  ]);
});

test("only the first table of a watch names its columns", async () => {
  const server = await serveInProcess();
  const accept = "application/json;as=Table;g=meta.k8s.io;v=v1";
  const watch = await open(server, { path: `${path}?watch=1`, accept });
  await create(server, ["a", "b"]);
  const events = await readEvents(watch, 2);
  expect(events.map(({ object }) => object.columnDefinitions?.length ?? 0)).toEqual([3, 0]);
});

test("what lies before the compacted part of the log has expired", async () => {
  const server = await serveInProcess();
  await create(server, ["a", "b"]);
  const { continue: token, resourceVersion } = (await send(server, { path: `${path}?limit=1` })).body.metadata;
  await create(server, ["c"]);
  await create(server, numbered(25_000));

  const gone = { code: 410, reason: "Expired" };
  expect(await readEvents(await watchFrom(server, resourceVersion))).toMatchObject([{ type: "ERROR", object: gone }]);
  for (const query of [`continue=${token}`, `resourceVersion=${resourceVersion}&resourceVersionMatch=Exact`]) {
    expect((await send(server, { path: `${path}?${query}` })).body).toMatchObject(gone);
  }
});

test("closing the server ends its watches cleanly", async () => {
  const server = await serveInProcess();
  const events = readEvents(await watchFrom(server, 0));
  await server.fastify.close();
  expect(await events).toEqual([]);
});
