// A trace can be shown without its scenario.
import { History } from "@orrery/history";
import { openTrace } from "@orrery/store";
import { entriesInText, runAndRead } from "@orrery/scenario";
import { expect, onTestFinished, test } from "vitest";
import { Folder } from "./support/command.ts";
import { deployment, fleetScenario, policy } from "./support/fleets.ts";

async function traceOf(scenario, trace = "t.db") {
  const folder = new Folder({ "a.yaml": scenario });
  await folder.orrery("run", "a.yaml", "--trace", trace);
  const log = openTrace(folder.at(trace));
  onTestFinished(() => log.close());
  return { folder, history: new History(log) };
}

const BROKEN = `name: one is enough
description: The second pod breaks the rule.
steps:
  - always: {kind: Pod, count: {max: 1}}
  - {advance: 1s, repeat: 100}
  - apply: ${JSON.stringify(deployment("web", 3))}
    note: too many
`;

test.each(["t.db", "t.jsonl"])("%s has the scenario, its steps, and the moment of its failure", async (trace) => {
  const { history } = await traceOf(BROKEN, trace);
  const steps = history.marks.filter(({ type }) => type === "step");
  const failures = history.marks.filter(({ type }) => type === "failure");

  expect(history.scenario()).toEqual({
    name: "one is enough",
    description: "The second pod breaks the rule.",
    file: "a.yaml",
    line: 1,
  });
  expect(steps.map(({ text }) => text)).toEqual(["always", ...Array(20).fill("advance"), "apply"]);
  expect(steps.at(-1)).toMatchObject({ step: 3, note: "too many", line: 6, time: Date.parse("2026-01-01T00:01:40Z") });
  expect(history.log.at(steps.at(-1).after + 1).object.kind).toBe("Deployment");
  const [, secondPod] = [...history.log.read({ resource: "pods" })].filter(({ type }) => type === "create");
  expect(failures).toMatchObject([
    { after: secondPod.version, line: 4, text: expect.stringContaining("always is broken") },
  ]);
});

test("a trace has the name problems, and why shows those of a name", async () => {
  const apiVersion = "rbac.authorization.k8s.io/v1";
  const roles = ["a:b", "a.b"].map((name) => ({ apiVersion, kind: "Role", metadata: { name } }));
  const forRoles = { ...policy({ resourceSelectors: [{ apiVersion, kind: "Role" }] }), metadata: { name: "roles" } };
  const { folder, history } = await traceOf(fleetScenario({ apply: [forRoles, ...roles] }));

  expect(history.problems()).toContainEqual(expect.objectContaining({ problem: "collision", name: "a.b-role" }));
  expect((await folder.orrery("why", "t.db", "rb/a.b-role")).stdout).toMatch(
    /collision: .* want the same ResourceBinding name/,
  );
  expect((await folder.json("why", "t.db", "rb/web-*")).report.objects[0].naming.problems).toBeUndefined();
});

test("a migration is put down to its step, as any other write of a scenario is", async () => {
  const text = "clusters: {hub: {hub: true}}\nsteps: [{migrate: propagation.binding}, {expect: {kind: Namespace}}]";
  const { reading } = await runAndRead(entriesInText(text, "a.yaml")[0], {}, (log) => [...log.read()]);
  expect(reading.map(({ reason }) => reason)).toContain("step 1: migrate");
});
