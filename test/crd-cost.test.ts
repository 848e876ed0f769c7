import { explainCost } from "@orrery/crd";
import { createWorld } from "@orrery/world";
import { afterAll, describe, expect, test } from "vitest";
import { by, refusal } from "./support/api-server.ts";
import { definitionOf } from "./support/definitions.ts";
import recorded from "./vectors/cel-cost-rules.json" with { type: "json" };
import vectors from "./vectors/cel-cost.json" with { type: "json" };
import { RULE_SCHEMA } from "./support/generated-rules.ts";

const world = createWorld();
afterAll(() => world.close());

function create(schema) {
  const { api } = world.cluster();
  return api.create(api.catalog.named("crd"), "", definitionOf(schema), { ...by, dryRun: true });
}

const withRule = (schema, rule) => ({ ...schema, "x-kubernetes-validations": [{ rule }] });
const rulesOn = (list) => explainCost({ type: "object", properties: { list } }, "schema").rules;

test.each(vectors.map((vector, index) => [index, vector]))("recorded limit %i", (_, { input, expected }) => {
  const bounded = (items) => JSON.parse(JSON.stringify(input.schema).replaceAll('"$MAX_ITEMS"', String(items)));
  expect(create(bounded(expected.largestMaxItems)).kind).toBe("CustomResourceDefinition");
  expect(refusal(() => create(bounded(expected.largestMaxItems + 1))).message).toContain("exceeds budget");
});

test("generated rules cost what the real server said", () => {
  const costs = recorded.map(([rule]) => [rule, rulesOn(withRule(RULE_SCHEMA, rule))[0]?.cost]);
  expect(costs).toEqual(recorded);
});

test("a factor that is an exact tie is rounded to the even digit", () => {
  const items = withRule({ type: "boolean" }, "self");
  const list = { type: "array", maxItems: 22_500_000, items };
  expect(refusal(() => create({ type: "object", properties: { list } })).message).toContain("factor of 2.2x");
});

describe("advice to use a list type", () => {
  const text = { type: "string", maxLength: 8 };
  const items = { type: "object", required: ["id"], properties: { id: text, port: text, tags: { type: "object" } } };
  const list = { type: "array", maxItems: 9, items };
  const adviceOn = (schema, rule) => rulesOn(withRule(schema, rule))[0].advice;

  test.each([
    ["self.all(x, self.exists_one(y, x.id == y.id))", ["id"]],
    ["self.all(a, self.exists_one(b, b.port == a.port && a.id == b.id))", ["port", "id"]],
    ["self.all(x, self.filter(y, y.id == x.id).size() == 1)", ["id"]],
    ["self.all(x, size(self.filter(y, y.id == x.id)) < 2)", ["id"]],
    ["self.all(i, x, self.all(j, y, i == j || x.id != y.id))", ["id"]],
    ["self.all(i, x, !self.exists(j, y, i < j && x.id == y.id))", ["id"]],
    ["self.map(x, x.id).all(a, self.map(x, x.id).exists_one(b, a == b))", ["id"]],
  ])("is given for %s", (rule, keys) => {
    expect(adviceOn(list, rule)).toMatchObject({
      listType: "map",
      keys,
      toRequire: keys.filter((key) => key !== "id"),
    });
  });

  test.each([
    "self.all(x, self.exists(y, x.id == y.id))",
    "self.all(x, self.exists_one(y, x.id == y.port))",
    "self.all(x, self.exists_one(y, y.id == y.id))",
    "self.all(x, self.exists_one(x, x.id == x.id))",
    "self.all(x, self.exists_one(y, x.id == y.id || x.port == y.port))",
    "self.all(x, self.exists_one(y, x.id == y.id && y.port == 'a'))",
    "self.all(x, self.exists_one(y, x.tags == y.tags))",
    "self.all(x, self.exists_one(y, x == y))",
    "self.all(x, oldSelf.exists_one(y, x.id == y.id))",
    "self.all(x, self.filter(y, y.id == x.id).size() == 2)",
    "self.all(x, self.exists_one(y, x.id == y.id)) && self.size() > 1",
    "self.size() < 3 || self.all(x, self.exists_one(y, x.id == y.id))",
  ])("is not given for %s", (rule) => expect(adviceOn(list, rule)).toBeUndefined());

  test("is a set for scalars, and follows a guarded field", () => {
    const holder = { type: "object", properties: { names: { ...list, items: text } } };
    const rule = "!has(self.names) || self.names.all(x, self.names.exists_one(y, x == y))";
    expect(adviceOn(holder, rule)).toMatchObject({
      listType: "set",
      path: "schema.properties[list].properties[names]",
    });
  });

  test("knows of the keys that a list has already", () => {
    const keyed = (key) => ({ ...list, "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": [key] });
    const rule = "self.all(x, self.exists_one(y, x.id == y.id))";
    expect(adviceOn(keyed("id"), rule)).toMatchObject({ isInPlace: true });
    expect(adviceOn(keyed("port"), rule)).toBeUndefined();
  });
});
