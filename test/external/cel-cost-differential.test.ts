// Generated rules, priced by the real API server and by the simulated one.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { explainCost } from "@orrery/crd";
import { createWorld } from "@orrery/world";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { by, refusal } from "../support/api-server.ts";
import { definitionOf } from "../support/definitions.ts";
import { generateRules, RULE_SCHEMA } from "../support/generated-rules.ts";

const CONTROL_PLANE = join(import.meta.dirname, "../reference/control-plane");
const PATH = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions?dryRun=All";
const folder = mkdtempSync(join(tmpdir(), "orrery-cost-"));
let kubeconfig;

beforeAll(() => {
  const file = execFileSync(CONTROL_PLANE, ["up", folder], { encoding: "utf8" }).trim();
  kubeconfig = JSON.parse(readFileSync(file, "utf8"));
}, 300_000);

afterAll(() => {
  execFileSync(CONTROL_PLANE, ["down", folder]);
  rmSync(folder, { recursive: true });
}, 60_000);

async function realAnswer(definition) {
  const headers = { authorization: `Bearer ${kubeconfig.users[0].user.token}`, "content-type": "application/json" };
  const options = { method: "POST", headers, rejectUnauthorized: false };
  const sent = request(kubeconfig.clusters[0].cluster.server + PATH, options).end(JSON.stringify(definition));
  const [response] = await once(sent, "response");
  return json(response);
}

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
  expect(factors(ours)).toEqual(factors(await realAnswer(definition)));
});
