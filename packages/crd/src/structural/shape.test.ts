import { decode, mergeFields, shapeFaults } from "@orrery/schema";
import { formatPath, schemaOfKey } from "@orrery/model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkSchema, shapeOf } from "./index.ts";
import { EMBEDDED, keyedList, listOf, object, PRESERVE, text, validateValue } from "./schemas.fixture.ts";

const stored = (spec, value) => decode({ spec: value }, shapeOf(object({ spec }))).value.spec;

test.each([
  ["an unknown field goes", object({ a: text }), { a: "x", b: 1 }, { a: "x" }],
  ["a wrong type stays", object({ a: text }), { a: 1 }, { a: 1 }],
  [
    "pruning resumes in a declared field",
    object({ a: object({}) }, PRESERVE),
    { a: { x: 1 }, b: { x: null } },
    { a: {}, b: { x: null } },
  ],
  [
    "additionalProperties: true keeps one level",
    { type: "object", additionalProperties: true },
    { a: 1, b: { c: 1 } },
    { a: 1, b: {} },
  ],
  [
    "null is kept, defaulted or dropped",
    object({ a: { ...text, nullable: true, default: "d" }, b: { ...text, default: "d" }, c: text }),
    { a: null, b: null, c: null },
    { a: null, b: "d" },
  ],
  [
    "a default is defaulted in turn",
    object({ a: object({ b: { ...text, default: "d" } }, { default: {} }) }),
    {},
    { a: { b: "d" } },
  ],
  ["a null item takes the default", listOf({ ...text, default: "d" }), [null, ""], ["d", ""]],
  [
    "a field may be called constructor",
    object({ constructor: { ...text, default: "d" } }),
    { toString: 1 },
    { constructor: "d" },
  ],
  [
    "embedded metadata is an ObjectMeta",
    object({}, EMBEDDED),
    { metadata: { name: "n", labels: {}, odd: 1 } },
    { metadata: { name: "n" } },
  ],
])("%s", (_, schema, value, expected) => {
  expect(stored(schema, value)).toEqual(expected);
});

test("unknown fields are named in upstream's order", () => {
  const body = { z: 1, a: { metadata: { odd: 1 } }, b: 1, metadata: { odd: 1 } };
  const { unknown } = decode(body, shapeOf(object({ a: object({}, EMBEDDED) })));
  expect(unknown.map(({ path }) => formatPath(path))).toEqual(["metadata.odd", "b", "z", "a.metadata.odd"]);
});

test("an embedded resource's type is decoded strictly", () => {
  expect(() => stored(object({}, EMBEDDED), { kind: 1 })).toThrow("spec.kind: Invalid value: 1: must be a string");
});

test("defaults that multiply are refused", () => {
  let schema = { ...text, default: "x".repeat(100) };
  for (let level = 0; level < 20; level++) schema = listOf(schema, { default: Array(10).fill(null) });
  expect(() => stored(schema, null)).toThrow("its defaults come to more than");
});

test("an apply merges a map list by key, and may not repeat one", () => {
  const shape = shapeOf(object({ list: keyedList() }));
  const merged = mergeFields({ list: [{ id: "a", n: 1 }] }, { list: [{ id: "a" }, { id: "b" }] }, shape);
  expect(merged).toEqual({ list: [{ id: "a", n: 1 }, { id: "b" }] });
  expect([...shapeFaults({ list: [{ id: "a" }, { id: "a" }] }, shape)]).toEqual([
    '.list: duplicate entries for key [id="a"]',
  ]);
});

test("an apply keeps a null for validation to refuse, unless a default replaces it", () => {
  const shape = shapeOf(object({ a: text, b: { ...text, default: "d" } }));
  expect(decode({ a: null, b: null }, shape, undefined, { keepsNulls: true }).value).toEqual({ a: null, b: "d" });
});

test("a field exists if it is declared or preserved", () => {
  expect(schemaOfKey(shapeOf(object({})), "spec")).toBeUndefined();
  expect(schemaOfKey(shapeOf(object({}, PRESERVE)), "spec").type).toBe("any");
});

const key = fc.constantFrom("a", "b", "constructor");
const { schema: schemas, value: values } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, "", "x", 1, 2.5, true),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(key, tie("value")),
  ),
  bare: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(text, { type: "integer" }, PRESERVE),
    tie("schema").map((items) => listOf(items)),
    tie("schema").map((additionalProperties) => ({ type: "object", additionalProperties })),
    fc.dictionary(key, tie("schema")).map((properties) => object(properties)),
  ),
  schema: fc
    .tuple(tie("bare"), fc.record({ nullable: fc.boolean(), default: tie("value") }, { requiredKeys: [] }))
    .map(([bare, traits]) => ({ ...bare, ...traits })),
}));

test("pruning and defaulting are idempotent, and an equal object is the old one", () => {
  const property = fc.property(schemas, values, (spec, value) => {
    const shape = shapeOf(object({ spec }));
    const once = decode({ spec: value }, shape).value;
    expect(decode(structuredClone(once), shape)).toEqual({ value: once, unknown: [] });
    expect(decode(structuredClone(once), shape, once).value).toBe(once);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("an update has no fault that a create of the same value lacks", () => {
  const property = fc.property(schemas, values, values, (spec, value, old) => {
    fc.pre(checkSchema(object({ spec }), "", { hasStatus: false }).length === 0);
    expect(validateValue(spec, value, undefined, "")).toEqual(
      expect.arrayContaining(validateValue(spec, value, old, "")),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
