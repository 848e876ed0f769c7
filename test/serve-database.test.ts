// What `orrery serve --db` promises: nothing acknowledged is lost, and no file is harmed.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { CHECKOUT, Folder } from "./support/command.ts";
import { fleetScenario } from "./support/fleets.ts";
import { connect, startServer } from "./support/serve.ts";

const MAPS = "/api/v1/namespaces/default/configmaps";
const DB = ["--db", "world.db"];

const generated = (size = 1) => ({ metadata: { generateName: "load-" }, data: { text: "x".repeat(size) } });
const identity = ({ metadata: { name, uid, resourceVersion } }) => `${name} ${uid} ${resourceVersion}`;
const stored = async ({ send }) => (await send("GET", MAPS)).body.items.map(identity);

async function stop({ running }, signal = "SIGTERM") {
  running.child.kill(signal);
  await running.ended;
}

test("killed under load, again and again, it has every write that it acknowledged", async () => {
  const folder = new Folder();
  const acknowledged = [];
  for (const goal of [150, 400, 900]) {
    const server = await startServer(DB, folder);
    expect(await stored(server)).toEqual(expect.arrayContaining(acknowledged));
    async function write() {
      for (;;) {
        const { status, body } = await server.send("POST", MAPS, generated());
        expect(status).toBe(201);
        if (acknowledged.push(identity(body)) === goal) server.running.child.kill("SIGKILL");
      }
    }
    await Promise.allSettled(Array.from({ length: 16 }, write));
    expect((await server.running.ended).signal).toBe("SIGKILL");
  }

  const all = await stored(await startServer(DB, folder));
  expect(all).toEqual(expect.arrayContaining(acknowledged));
  for (const part of [1, 2]) expect(new Set(all.map((each) => each.split(" ")[part])).size).toBe(all.length);
});

test("a restart goes on with the clock, the pod rules and the controllers' work", async () => {
  const scenario = `
pods: [{image: report, runFor: 1h}]
steps:
  - create:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: report}
      spec: {completions: 2, template: {spec: {restartPolicy: Never, containers: [{name: a, image: report}]}}}
  - expect: {kind: Pod, count: 1}
`;
  const folder = new Folder({ "job.yaml": scenario });
  const first = await startServer(["job.yaml", ...DB, "--speed", "0"], folder);
  await first.send("POST", "/orrery/clock/advance?by=30m");
  const before = (await first.send("GET", "/api/v1/pods")).body;
  await stop(first, "SIGKILL");

  const { send } = await startServer([...DB, "--speed", "0"], folder);
  expect((await send("POST", "/orrery/clock/advance?by=0s")).body.time).toBe("2026-01-01T00:30:00Z");
  expect((await send("GET", "/api/v1/pods")).body).toEqual(before);
  await send("POST", "/orrery/clock/advance?by=2h");
  const { status } = (await send("GET", "/apis/batch/v1/namespaces/default/jobs/report")).body;
  expect(status).toMatchObject({ succeeded: 2, completionTime: "2026-01-01T02:00:00Z" });
});

test("a trace can be served", async () => {
  const folder = new Folder();
  await folder.orrery("init");
  await folder.orrery("run", "first.yaml", "--trace", "world.db");

  expect((await (await startServer(DB, folder)).send("GET", "/api/v1/pods")).body.items).toHaveLength(3);
});

test("a second server on the file is refused, and the first goes on", async () => {
  const server = await startServer(DB);

  const { status, stderr } = await server.folder.orrery("serve", ...DB);

  expect([status, stderr]).toEqual([2, expect.stringContaining("world.db is in use by another process")]);
  expect((await server.send("POST", MAPS, generated())).status).toBe(201);
});

test.each([
  ["text", "is not an Orrery database", (file) => writeFileSync(file, "my notes\n")],
  ["one byte", "is not an Orrery database", (file) => writeFileSync(file, "\n")],
  ["another program's", "is not an Orrery", (file) => new Database(file).exec("PRAGMA application_id = 0").close()],
  ["newer", "has format version 99", (file) => new Database(file).exec("PRAGMA user_version = 99").close()],
  ["cut short", "is damaged", (file) => writeFileSync(file, readFileSync(file).subarray(0, 10_000))],
  ["overwritten", "is damaged", (file) => writeFileSync(file, readFileSync(file).fill(0xff, 4096, 8192))],
  ["garbled", "is damaged", (file) => new Database(file).exec("UPDATE changes SET body = '{'").close()],
])("a file that is %s is refused and left as it was", async (_, message, spoil) => {
  const server = await startServer(DB);
  await stop(server);
  const file = server.folder.at("world.db");
  spoil(file);
  const before = readFileSync(file);

  const { status, stderr } = await server.folder.orrery("serve", ...DB);

  expect([status, stderr]).toEqual([2, expect.stringContaining(`world.db ${message}`)]);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("when the file can grow no more, the write is refused, the server says why, and the rest is kept", async () => {
  const folder = new Folder();
  const command = [process.execPath, join(CHECKOUT, "bin/orrery.js"), "serve", "--kubeconfig", "kubeconfig", ...DB];
  const { send, running } = await connect(
    folder.spawn("sh", ["-c", 'ulimit -f 2000; exec "$@"', "sh", ...command]),
    folder,
  );
  const acknowledged = [];
  let answer;
  while ((answer = await send("POST", MAPS, generated(50_000))).status === 201)
    acknowledged.push(identity(answer.body));

  expect(answer).toMatchObject({ status: 500, body: { message: expect.stringContaining("the disk is full") } });
  expect(await running.ended).toMatchObject({ status: 2, stderr: expect.stringContaining("the disk is full") });
  const kept = (await stored(await startServer(DB, folder))).filter((each) => each.startsWith("load-"));
  expect(acknowledged.length).toBeGreaterThan(3);
  expect(new Set(kept)).toEqual(new Set(acknowledged));
});

test.each([
  ["a fleet", []],
  ["a fleet with a member cut off", [{ fault: { partition: "us" } }, { advance: "5m" }]],
])("a restart of %s leaves Works and members as they are, and propagation goes on", async (_, steps) => {
  const folder = new Folder({ "fleet.json": fleetScenario(...steps) });
  const args = ["fleet.json", ...DB, "--speed", "0", "--nodes", "2"];
  const list = async ({ send }, path) => (await send("GET", path)).body;
  const first = await startServer(args, folder);
  const paths = [
    "/apis/work.karmada.io/v1alpha1/works",
    "/apis/cluster.karmada.io/v1alpha1/clusters",
    "/apis/apps/v1/deployments",
    "/clusters/eu/apis/apps/v1/deployments",
    "/clusters/eu/api/v1/pods",
  ];
  const objects = (server) => Promise.all(paths.map(async (path) => (await list(server, path)).items));
  const before = await objects(first);
  expect((await list(first, "/api/v1/nodes")).items).toEqual([]);
  await stop(first);

  const second = await startServer(args, folder);
  await second.send("POST", "/orrery/clock/advance?by=24h");
  expect(await objects(second)).toEqual(before);

  await second.send("PATCH", "/apis/apps/v1/namespaces/default/deployments/web", { spec: { replicas: 5 } });
  await second.send("POST", "/orrery/clock/advance?by=1s");
  expect((await list(second, "/clusters/eu/api/v1/pods")).items).toHaveLength(5);
  expect((await list(second, "/clusters/us/api/v1/pods")).items).toHaveLength(steps.length > 0 ? 2 : 5);
});

test("a restart ends the faults that live in memory, says so in the log, and keeps the others", async () => {
  const faults = [
    { fault: { partition: "us" } },
    { fault: { nodeDown: "node-1" }, cluster: "eu" },
    { fault: { api: { verb: "create", kind: "Pod" } }, cluster: "eu" },
    { fault: { lag: { controller: "deployment", by: "1000h" } }, cluster: "us" },
    { fault: { crash: { controller: "job", down: "1000h" } }, cluster: "eu" },
    { scale: { kind: "Deployment", name: "web", replicas: 3 } },
    { scale: { kind: "Deployment", name: "web", replicas: 4 }, cluster: "us" },
    { advance: "1m" },
  ];
  const folder = new Folder({ "fleet.json": fleetScenario(...faults) });
  const args = ["fleet.json", ...DB, "--speed", "0"];
  async function state({ send }) {
    await send("POST", "/orrery/clock/advance?by=1s");
    const get = async (path) => (await send("GET", path)).body;
    const readiness = ({ status }) => status.conditions.find(({ type }) => type === "Ready").status;
    return {
      eu: (await get("/clusters/eu/api/v1/pods")).items.length,
      us: (await get("/clusters/us/api/v1/pods")).items.length,
      node: readiness(await get("/clusters/eu/api/v1/nodes/node-1")),
      member: readiness(await get("/apis/cluster.karmada.io/v1alpha1/clusters/us")),
    };
  }
  const first = await startServer(args, folder);
  expect(await state(first)).toEqual({ eu: 2, us: 2, node: "Unknown", member: "False" });
  await stop(first, "SIGKILL");

  for (let restart = 0; restart < 2; restart++) {
    const server = await startServer(args, folder);
    expect(await state(server)).toEqual({ eu: 3, us: 4, node: "Unknown", member: "False" });
    await stop(server);
  }

  const database = new Database(folder.at("world.db"));
  expect(database.prepare("SELECT text FROM marks WHERE type = 'heal'").pluck().all()).toEqual([
    "every create request for Pod fails with Timeout",
    "deployment sees all changes 41d16h late",
    "job crashes and restarts 41d16h later",
  ]);
  database.close();
});
