import { World } from "@orrery/world";
import { expect, onTestFinished, test } from "vitest";
import { A_CHECK, configMap, folderWith, steps } from "../test/harness.ts";
import { discover, runScenarioIn, worldOptionsOf } from "./index.ts";

const entryOf = (text) => discover([folderWith({ "scenario.yaml": text })])[0];

test("a scenario runs in its caller's world, and leaves it open and unobserved", async () => {
  const always = "always: {kind: ConfigMap, name: a, count: 1}";
  const entry = entryOf(`seed: 7\nclusters: {eu: {nodes: 1}}\n${steps(`apply: ${configMap("a")}`, always)}`);
  const world = new World(await worldOptionsOf(entry));
  onTestFinished(() => world.close());
  const observers = world.store.changes.observers.length;

  expect(await runScenarioIn(world, entry)).toMatchObject({ status: "passed", seed: 7 });

  expect(world.store.changes.observers).toHaveLength(observers);
  expect([...world.store.log.read({ cluster: "eu", last: 1 })][0].object.metadata.name).toBe("a");
});

test.each([
  ["disable: [nobody]", /scenario\.yaml:2: .*controller/],
  ["settings: {nothing: 1}", /scenario\.yaml:2: .*setting/],
  ["seed: [", /scenario\.yaml:\d: invalid YAML/],
])("the options of a world with %s are refused at their line", (line, message) => {
  return expect(worldOptionsOf(entryOf(`name: a\n${line}\n${steps(A_CHECK)}`))).rejects.toThrow(message);
});
