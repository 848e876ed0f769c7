import { readFileSync } from "node:fs";
import { join } from "node:path";
import { goQuote } from "@orrery/model";
import { expect, test } from "vitest";
import { CHECKOUT } from "../support/command.ts";
import { objectsIn, startManagement } from "../support/management.ts";

const vectors = JSON.parse(readFileSync(join(CHECKOUT, "../shared/vectors/capi-webhook-v1.14.json"), "utf8"));

const { world, create, patch } = startManagement({ "topology.rules": "v1.14" });
const workers = { machineDeployments: [{ class: "default-worker", name: "a", replicas: 1 }] };
const topology = { classRef: { name: "quick-start" }, version: "v1.32.1", controlPlane: { replicas: 1 }, workers };
const answers = [
  ...objectsIn("../shared/upstream/cluster-api/v1.14.0/clusterclass-quick-start.yaml"),
  { kind: "Cluster", metadata: { name: "shop" }, spec: { topology } },
].map((object) => create(object));
world.advanceTo(world.now() + 3_600_000);

test("the quick-start class and a Cluster of it are admitted", () => {
  expect(answers.filter(({ object }) => !object)).toEqual([]);
});

test.each(vectors)("the v1.14 Cluster webhook answers vector %#", ({ input, expected }) => {
  const dryRun = { dryRun: true };
  const { object, warnings, code, message } = input.patch
    ? patch("Cluster", "shop", input.patch, dryRun)
    : create(input.object, dryRun);
  const { version, variables } = object?.spec.topology ?? {};
  const warning = warnings.map((text) => `299 - ${goQuote(text)}`).join(", ") || undefined;
  expect({ code: code ?? (input.patch ? 200 : 201), message, version, variables, warning }).toEqual(expected);
});
