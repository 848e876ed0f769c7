import { readFileSync } from "node:fs";
import { Deployment, ReplicaSet } from "@orrery/builtins";
import { createWorld } from "@orrery/world";
import { expect, test } from "vitest";
import { by } from "./support/api-server.ts";

const vectors = ["pod-template-hash", "pod-template-hash-odd"].flatMap((name) =>
  JSON.parse(readFileSync(new URL(`vectors/${name}.json`, import.meta.url), "utf8")),
);

test.each(vectors)("the ReplicaSet of $input.metadata.name has its real hash", ({ input, expected }) => {
  const world = createWorld();
  const { api } = world.cluster();

  api.create(Deployment, "default", input, by);
  world.settle();

  expect(api.list(ReplicaSet).map(({ metadata }) => metadata.labels["pod-template-hash"])).toEqual([expected]);
});
