// Generated rules, priced by the real API server and by the simulated one.
import { explainCost } from "@orrery/crd";
import { createWorld } from "@orrery/world";
import { expect, onTestFinished, test } from "vitest";
import { by, refusal } from "../support/api-server.ts";
import { realControlPlane } from "../support/control-plane.ts";
import { definitionOf } from "../support/definitions.ts";
import { generateRules, RULE_SCHEMA } from "../support/generated-rules.ts";

const PATH = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions?dryRun=All";
const controlPlane = realControlPlane();

/** Repeats a rule until it is just over its budget, where the server's message has six decimals. */
function justOverBudget(rule: string) {
  const values = { ...RULE_SCHEMA, "x-kubernetes-validations": [{ rule }] };
  const { cost } = explainCost({ type: "object", properties: { values } }, "schema");
  return { type: "object", maxProperties: Math.ceil(11_000_000 / (cost || 1)), additionalProperties: values };
}

const factors = ({ details }) =>
  Object.fromEntries(
    details.causes.filter(({ message }) => message.includes("factor")).map(({ field, message }) => [field, message]),
  );

test.each([1, 2, 3, 4, 5])("200 rules of seed %i cost the same", async (seed) => {
  const world = createWorld();
  onTestFinished(() => world.close());
  const { api } = world.cluster();
  const properties = Object.fromEntries(generateRules(seed, 200).map((rule) => [rule, justOverBudget(rule)]));
  const definition = definitionOf({ type: "object", properties });

  const ours = refusal(() => api.create(api.catalog.named("crd"), "", definition, by));
  expect(factors(ours)).toEqual(factors(await controlPlane.send("POST", PATH, definition)));
});
