import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkSchema } from "../structural/index.ts";
import { validateValue } from "../structural/schemas.fixture.ts";
import { ruleChecks, validateRules } from "./index.ts";
import { escapeName, unescapeName } from "./property-names.ts";

const lines = (errors) => errors.map(({ field, message }) => `${field}: ${message}`);

const define = (schema) => lines(checkSchema(schema, "", { hasStatus: false, rules: ruleChecks(schema, "") }));

const widget = (fields) => fields && { apiVersion: "example.com/v1", kind: "W", metadata: { name: "a" }, ...fields };

function write(schema, now, old) {
  const warnings = [];
  const earlier = validateValue(schema, widget(now), widget(old), "");
  const errors = validateRules(schema, widget(now), widget(old), { earlier, warn: (text) => warnings.push(text) });
  return { errors: lines([...earlier, ...errors]), warnings };
}

const withSpec = (spec, ...rules) => ({
  type: "object",
  properties: { spec: { ...spec, "x-kubernetes-validations": rules.map((rule) => ({ rule })) } },
});

// Schemas and writes with the answers of Kubernetes 1.34.3. An `old` object was stored before its schema had rules.
const recorded = JSON.parse(readFileSync(new URL("recorded.fixture.json", import.meta.url), "utf8"));

describe("as the real server answers", () => {
  for (const { name, schema, errors, writes } of recorded) {
    test(name, () => {
      expect(define(schema)).toEqual(errors);
      expect(writes.map(({ now, old }) => write(schema, now, old))).toEqual(
        writes.map((answer) => ({ errors: answer.errors, warnings: answer.warnings ?? [] })),
      );
    });
  }
});

const numbers = { type: "array", maxItems: 100_000, items: { type: "integer" } };
const upTo = (length) => Array.from({ length }, (_, index) => index);

test("one evaluation may cost a million", () => {
  const schema = withSpec(numbers, "self.all(x, x in self)");
  expect(write(schema, { spec: Array(997).fill(0) }).errors).toEqual([]);
  expect(write(schema, { spec: Array(998).fill(0) }).errors).toEqual([
    expect.stringContaining("call cost exceeds limit"),
  ]);
});

test("work that the meter does not see is interrupted", () => {
  const schema = withSpec({ ...numbers, "x-kubernetes-list-type": "set" }, "self.all(x, size(self + self) > 0)");
  expect(define(schema)).toEqual([]);
  expect(write(schema, { spec: upTo(50_000) }).errors).toEqual([expect.stringContaining("operation interrupted")]);
});

test("so is such work when it is spread over many evaluations", () => {
  const rule = `[self]${".map(a, dyn([a, a]))".repeat(20)}.all(a, a == a)`;
  const schema = withSpec({ ...numbers, items: { type: "integer", "x-kubernetes-validations": [{ rule }] } });
  expect(write(schema, { spec: upTo(2) }).errors).toEqual([]);
  expect(write(schema, { spec: upTo(10_000) }).errors).toEqual([expect.stringContaining("operation interrupted")]);
}, 60_000);

test("a schema too deep to walk is refused before its rules are looked for", () => {
  const schema = upTo(50_000).reduce((items) => ({ type: "array", items }), withSpec(numbers, "true"));
  expect(define(schema)).toEqual([expect.stringContaining("must not nest")]);
});

test("an escaped name leads back to its property", () => {
  const property = fc.string({ unit: fc.constantFrom("a", "-", ".", "/", "__a", "if", "dash"), minLength: 1 });
  fc.assert(
    fc.property(property, (name) => unescapeName(escapeName(name)) === name),
    { seed: 1 },
  );
});
