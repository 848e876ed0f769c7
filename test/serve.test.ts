import { existsSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { Folder } from "./support/command.ts";
import { startServer } from "./support/serve.ts";

const JOBS = "/apis/batch/v1/namespaces/default/jobs";
const job = {
  apiVersion: "batch/v1",
  kind: "Job",
  metadata: { name: "report" },
  spec: { template: { spec: { restartPolicy: "Never", containers: [{ name: "report", image: "report" }] } } },
};

const FLEET = `
clusters: {eu: {nodes: 1}, "us/east": {}}
steps:
  - {cluster: us/east, apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: made}}}
  - {cluster: us/east, expect: {kind: ConfigMap, name: made}}
`;

test("the kubeconfig is for its owner alone, and a request needs its token", async () => {
  const { kubeconfig, url, send, running } = await startServer();

  expect(statSync(kubeconfig).mode & 0o777).toBe(0o600);
  expect(url).toMatch(/^https:\/\/127\.0\.0\.1:\d+$/);
  expect(running.output.stdout).toContain(`export KUBECONFIG=${kubeconfig}`);
  expect((await send("GET", "/api/v1/nodes")).body.items).toHaveLength(3);
  for (const path of ["/api/v1/nodes", "/orrery/clock"]) {
    expect((await send("GET", path, undefined, { authorization: "Bearer wrong" })).status).toBe(401);
  }
});

test("large requests and answers follow one another on one connection", async () => {
  const { send } = await startServer();
  const large = { metadata: { generateName: "large-" }, data: { text: "x".repeat(50_000) } };

  for (let round = 0; round < 100; round++) {
    expect((await send("POST", "/api/v1/namespaces/default/configmaps", large)).status).toBe(201);
  }
});

test("each cluster of a scenario has a context, and holds what the steps left", async () => {
  const { config, url, send } = await startServer(["fleet.yaml", "--nodes", "2"], new Folder({ "fleet.yaml": FLEET }));
  const east = config.clusters[1].cluster.server.slice(url.length);

  expect(config.contexts.map(({ name }) => name)).toEqual(["eu", "us/east"]);
  expect((await send("GET", "/api/v1/nodes")).body.items).toHaveLength(1);
  expect((await send("GET", `${east}/api/v1/nodes`)).body.items).toHaveLength(2);
  expect((await send("GET", `${east}/api/v1/namespaces/default/configmaps/made`)).status).toBe(200);
  expect((await send("GET", "/api/v1/namespaces/default/configmaps/made")).status).toBe(404);
});

test("a scenario that fails is reported, and nothing is served", async () => {
  const folder = new Folder({ "bad.yaml": "steps:\n  - expect: {kind: Pod}\n" });
  const { status, stdout } = await folder.orrery("serve", "bad.yaml", "--kubeconfig", "kubeconfig");

  expect([status, existsSync(folder.at("kubeconfig"))]).toEqual([1, false]);
  expect(stdout).toContain("bad.yaml:2");
});

test("a paused clock moves only when it is advanced, and the controllers have then done their work", async () => {
  const folder = new Folder({ "empty.yaml": "steps:\n  - expect: {kind: Node}\n" });
  const { send } = await startServer(["empty.yaml", "--speed", "0"], folder);
  const clock = async (...args) => (await folder.start(["clock", ...args], { KUBECONFIG: "kubeconfig" }).ended).stdout;
  await send("POST", JOBS, job);

  expect(await clock("advance", "9s")).toBe("2026-01-01T00:00:09Z, paused\n");
  expect((await send("GET", `${JOBS}/report`)).body.status.active).toBe(1);
  expect(await clock("advance", "1h")).toBe("2026-01-01T01:00:09Z, paused\n");
  expect((await send("GET", `${JOBS}/report`)).body.status.completionTime).toBe("2026-01-01T00:00:10Z");
  expect(await clock("resume")).toMatch(/, running\n$/);
  expect(await clock("pause")).toBe(await clock());
});

test("timers fire by themselves as the clock runs", async () => {
  const { send } = await startServer(["--speed", "1000"]);
  await send("POST", JOBS, job);

  await expect
    .poll(async () => (await send("GET", `${JOBS}/report`)).body.status.succeeded, { timeout: 60_000 })
    .toBe(1);
});

test("only the listed controllers run", async () => {
  const { send } = await startServer(["--controllers", "job", "--speed", "0"]);
  await send("POST", JOBS, job);
  await send("POST", "/orrery/clock/advance?by=1m");

  const { items } = (await send("GET", "/api/v1/pods")).body;
  expect(items.map(({ spec }) => spec.nodeName)).toEqual([undefined]);
});

test("a controller that meets a limit is told of once, and the server goes on", async () => {
  const { send, running } = await startServer(["--speed", "0"]);
  await send("POST", JOBS, { ...job, spec: { ...job.spec, parallelism: 2_000_000_000 } });
  await send("POST", "/orrery/clock/advance?by=1h");

  expect((await send("DELETE", `${JOBS}/report`)).status).toBe(200);
  running.child.kill();
  expect((await running.ended).stderr).toMatch(/^orrery: Job default\/report .* past the limit of 150000 pods\n$/);
});

test.each(["SIGINT", "SIGTERM"])("%s stops it cleanly, and its temporary kubeconfig goes with it", async (signal) => {
  const running = new Folder().start(["serve"]);
  await running.printed("stdout", "Ctrl-C stops it.");
  const kubeconfig = /KUBECONFIG=(.*)/.exec(running.output.stdout)[1];
  expect(existsSync(kubeconfig)).toBe(true);

  running.child.kill(signal);

  expect(await running.ended).toMatchObject({ status: 0, stderr: "" });
  expect(existsSync(kubeconfig)).toBe(false);
});

test("someone's own kubeconfig is neither overwritten nor used", async () => {
  const own = "clusters: [{name: a, cluster: {server: 'https://127.0.0.1:1'}}]\nusers: [{name: me}]\n";
  const folder = new Folder({ config: own });

  for (const command of ["serve", "clock"]) {
    const { status, stderr } = await folder.orrery(command, "--kubeconfig", "config");
    expect([status, stderr]).toEqual([2, expect.stringContaining("config was not written by `orrery serve`")]);
  }
  expect(folder.read("config")).toBe(own);
});

test("a port in use, and a server that has stopped, are said plainly", async () => {
  const { folder, url, running } = await startServer();
  const { port } = new URL(url);
  expect((await folder.orrery("serve", "--port", port)).stderr).toContain(`port ${port} is in use`);

  running.child.kill();
  await running.ended;
  expect((await folder.orrery("clock", "--kubeconfig", "kubeconfig")).stderr).toContain("is it still running?");
});

test.each([
  [["serve", "--controllers", "deploymnt"], 'did you mean "deployment"?'],
  [["serve", "--port", "70000"], "from 0 to 65535"],
  [["serve", "--speed", "fast"], "--speed takes a number"],
  [["serve", "--kubeconfig", "no/such/file"], "no/such: no such file or directory"],
  [["clock", "advance", "1 hour"], "is not a duration"],
  [["clock", "paws"], "unknown clock action"],
])("%j is refused", async (args, message) => {
  expect(await new Folder().orrery(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
