import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Folder } from "./support/command.ts";
import { deployment, fleetScenario } from "./support/fleets.ts";
import { webScenario } from "./support/scenarios.ts";

async function traced(trace) {
  const steps = ["{delete: {kind: Pod, limit: 1}, note: an accident}", "expect: {kind: Pod, count: 2}"];
  const folder = new Folder({ "a.yaml": webScenario("a", ...steps) });
  expect(await folder.orrery("run", ".", "--trace", trace)).toMatchObject({ status: 0, stderr: "" });
  return folder;
}

test("why tells what caused an object and where its name comes from, from either kind of trace", async () => {
  const fromDatabase = await (await traced("t.db")).orrery("why", "t.db", "rs/web-64c966cf88");
  const fromLines = await (await traced("t.jsonl")).orrery("why", "t.jsonl", "ReplicaSet/web-*");

  expect(fromDatabase.stdout).toMatch(
    /because\n.* scenario +created Deployment default\/web .*\n.* deployment +created ReplicaSet default\/web-64c966cf88 /,
  );
  expect(fromDatabase.stdout).toContain("site deployment.replicaset, scheme upstream, for Deployment default/web");
  expect(fromDatabase.status).toBe(0);
  expect(fromLines).toEqual(fromDatabase);
});

test("a pattern explains deleted objects too, and a replacement leads back to the deletion", async () => {
  const { report } = await (await traced("t.db")).json("why", "t.db", "po/web-*", "-n", "default");

  expect(report.objects.map(({ causes }) => causes[0].reason)).toEqual([
    "step 1: apply",
    "step 1: apply",
    "step 2: an accident",
  ]);
  expect(report.objects.filter(({ history }) => history.at(-1).type === "delete")).toHaveLength(1);
});

test("a question that the trace cannot answer says what was looked for", async () => {
  const folder = await traced("t.db");
  const refusal = async (...args) => (await folder.json("why", "t.db", ...args)).report.error;

  expect(await refusal("rs/web")).toBe('the trace has no ReplicaSet "web"; did you mean "web-64c966cf88"?');
  expect(await refusal("deploymnt/web")).toContain('did you mean "Deployment"?');
  expect(await refusal("deploy/web", "-n", "shop")).toBe('the trace has no Deployment "web" in namespace shop');
  expect(await refusal("deploy/web", "--cluster", "eu")).toBe('the trace has no Deployment "web" in cluster eu');
  expect(await refusal("node/node-1", "-n", "shop")).toBeUndefined();
});

test.each(["t.db", "t.jsonl"])("a damaged %s is refused in one line", async (trace) => {
  const folder = await traced(trace);
  const bytes = readFileSync(folder.at(trace));
  writeFileSync(folder.at(trace), bytes.fill("x", Math.floor(bytes.length * 0.75)));

  const { status, stderr } = await folder.orrery("why", trace, "pod/*");

  expect(stderr).toMatch(/^orrery: t\.\w+.* a trace.*\n$/);
  expect(status).toBe(2);
});

test("a pod in a member leads back to the policy and the template on the hub, even one that replaces another", async () => {
  const folder = new Folder({ "a.json": fleetScenario({ delete: { kind: "Pod", cluster: "eu", limit: 1 } }) });
  await folder.orrery("run", "a.json", "--trace", "t.db");

  const { report } = await folder.json("why", "t.db", "pod/web-*", "--cluster", "eu");
  const { stdout } = await folder.orrery("why", "t.db", "deploy/web", "--cluster", "us");

  expect(report.objects).toHaveLength(3);
  for (const { propagation } of report.objects) {
    expect(propagation.map(({ cluster, object }) => `${cluster} ${object}`)).toEqual([
      "hub PropagationPolicy default/everywhere",
      "hub Deployment default/web",
      "hub ResourceBinding default/web-deployment",
      expect.stringMatching(/^hub Work karmada-es-eu\/web-/),
    ]);
  }
  expect(stdout).toMatch(
    /because\n.* hub +scenario +created Deployment default\/web [^]* us +propagation\.\w+ +created/,
  );
  expect((await folder.orrery("why", "t.db", "rb/web-deployment")).stdout).toContain("site propagation.binding");
  expect((await folder.orrery("why", "t.db", "bcj/a")).stderr).toContain('has no BroadcastJob "a"');
});

test("why and a failed run both tell of a stale cache, and of the fault behind it", async () => {
  const scenario = {
    settings: { "replicaset.expectations": false },
    steps: [
      { fault: { lag: { controller: "replicaset", kind: "Pod", by: "5s" } } },
      { apply: deployment("web", 3) },
      { expect: { kind: "Pod", count: 3 } },
    ],
  };
  const folder = new Folder({ "a.json": JSON.stringify(scenario) });

  const run = await folder.orrery("run", "a.json", "--trace", "t.jsonl");
  const why = await folder.orrery("why", "t.jsonl", "pod/web-*");

  expect(run.status).toBe(1);
  for (const { stdout } of [run, why]) {
    expect(stdout).toMatch(
      /created Pod .* wants 3, sees 0\n +its cache had 0 of the \d+ Pods that existed under ReplicaSet web-/,
    );
    expect(stdout).toContain("faults in force: replicaset sees changes to Pod 5s late");
  }
});
