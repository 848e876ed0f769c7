import { expect, test } from "vitest";
import { checkSchema, schemaWarnings } from "./index.ts";
import { keyedList, lines, listOf, object, text } from "./schemas.fixture.ts";

const faults = (schema, options = {}) => lines(checkSchema(schema, "$", { hasStatus: false, ...options }));

test.each([
  [{}, ".type: Required value: must not be empty for specified object fields"],
  [{ type: "array" }, ".items: Required value: must be specified"],
  [{ $ref: "#/a" }, ".$ref: Forbidden: $ref is not supported"],
  [{ ...text, anyOf: [text] }, ".anyOf[0].type: Forbidden: must be empty to be structural"],
  [
    { ...text, pattern: "(?!a)" },
    '.pattern: Invalid value: "(?!a)": must be a valid regular expression, but isn\'t: error parsing regexp: invalid or unsupported Perl syntax: `(?!`',
  ],
  [
    listOf(text, { uniqueItems: true }),
    ".uniqueItems: Forbidden: uniqueItems cannot be set to true since the runtime complexity becomes quadratic",
  ],
  [
    { type: "integer", minimum: 1, default: 0 },
    ".default: Invalid value: 0:  in body should be greater than or equal to 1",
  ],
  [object({}, { default: { b: 1 } }), '.default: Invalid value: {"b":1}: must not have unknown fields'],
  [
    keyedList(["name"]),
    '.x-kubernetes-list-map-keys: Invalid value: ["name"]: entries must all be names of item properties',
  ],
  [
    keyedList(["n"]),
    ".items.properties[n].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property",
  ],
])("%j is refused", (a, fault) => {
  expect(faults(object({ a }))).toEqual([`$.properties[a]${fault}`]);
});

test("int-or-string may be spelled out", () => {
  expect(faults(object({ a: { "x-kubernetes-int-or-string": true, anyOf: [{ type: "integer" }, text] } }))).toEqual([]);
});

test("of the root's metadata, only the names may be restricted", () => {
  expect(faults(object({ metadata: object({ name: { ...text, maxLength: 8 } }) }))).toEqual([]);
  expect(faults(object({ metadata: object({ uid: text }) }))).toEqual([
    expect.stringContaining("other than name and generateName"),
  ]);
});

test("with a status subresource, the root has no alternatives", () => {
  const schema = object({ a: text }, { anyOf: [{ required: ["a"] }] });
  expect(faults(schema)).toEqual([]);
  expect(faults(schema, { hasStatus: true })).toEqual([
    expect.stringContaining("if the status subresource is enabled"),
  ]);
});

test("a definition that already has an optional key may keep it", () => {
  const schema = object({ a: keyedList(["n"]) });
  expect(faults(schema, { old: schema })).toEqual([]);
});

test("a schema or a pattern that nests without end is refused", () => {
  let schema = text;
  for (let level = 0; level < 50_000; level++) schema = { not: schema };
  expect(faults(schema)).toEqual(["$: Forbidden: must not nest more than 100 levels deep"]);
  const pattern = `${"(".repeat(5000)}a${")".repeat(5000)}`;
  expect(faults(object({ a: { ...text, pattern } }))).toEqual([expect.stringContaining("nests too deeply")]);
});

test("only a string's unknown format is warned of", () => {
  const schema = object({
    a: { ...text, format: "colour" },
    b: { type: "integer", format: "odd" },
    c: { ...text, format: "date" },
  });
  expect(schemaWarnings(schema)).toEqual(['unrecognized format "colour"']);
});
