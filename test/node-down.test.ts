import { Node } from "@orrery/builtins";
import { ChangeLog } from "@orrery/store";
import { createWorld, injectFault, World } from "@orrery/world";
import { expect, onTestFinished, test } from "vitest";
import { Folder } from "./support/command.ts";

const fault = { nodeDown: "node-1" };
const readiness = (world) => world.cluster().api.find(Node, { name: "node-1" }).status.conditions[0].status;

test("a node that does not exist is refused", () => {
  expect(() => injectFault(createWorld(), { nodeDown: "node1" })).toThrow(
    'unknown node "node1"; did you mean "node-1"?',
  );
});

test("a fault that is healed at once has had no effect", () => {
  const world = createWorld();
  const injected = injectFault(world, fault);
  injected.end();
  world.advanceTo(world.now() + 60_000);
  expect(injected.whyIdle()).toBe("no time passed and nothing changed while it lasted");
  expect(readiness(world)).toBe("True");
});

test("a node's silence outlasts a restart", () => {
  const file = new Folder().at("world.db");
  const first = new World({}, ChangeLog.inFile(file));
  first.settle();
  first.commit();
  injectFault(first, fault);
  first.advanceTo(first.now() + 49_000);
  first.commit();
  first.close();

  const second = new World({}, ChangeLog.inFile(file));
  onTestFinished(() => second.close());
  second.settle();
  expect(readiness(second)).toBe("True");
  second.advanceTo(second.now() + 1000);
  expect(readiness(second)).toBe("Unknown");
});
