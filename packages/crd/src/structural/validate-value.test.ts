import fc from "fast-check";
import { expect, test } from "vitest";
import { EMBEDDED, keyedList, lines, listOf, object, PRESERVE, text, validateValue } from "./schemas.fixture.ts";

const faults = (a, value, old?) => lines(validateValue(object({ a }), { a: value }, old && { a: old }, ""));

test.each([
  [{ type: "integer" }, 2.5, 'a: Invalid value: "number": a in body must be of type integer: "number"'],
  [
    { "x-kubernetes-int-or-string": true },
    true,
    'a: Invalid value: "boolean": a in body must be of type integer,string: "boolean"',
  ],
  [listOf(text), [null], 'a[0]: Invalid value: "null": a[0] in body must be of type string: "null"'],
  [{ type: "integer", enum: [1, 2] }, 3, 'a: Unsupported value: 3: supported values: "1", "2"'],
  [
    { type: "number", multipleOf: 2 },
    3000000.5,
    "a: Invalid value: 3.0000005e+06: a in body should be a multiple of 2",
  ],
  [
    { type: "number", minimum: 0, exclusiveMinimum: true },
    0,
    "a: Invalid value: 0: a in body should be greater than 0",
  ],
  [{ ...text, minLength: 2 }, "😀", 'a: Invalid value: "😀": a in body should be at least 2 chars long'],
  [{ ...text, maxLength: 1 }, "ab", "a: Too long: may not be more than 1 byte"],
  [
    { ...text, pattern: "(?i)^[[:alpha:]]+\\z" },
    "A1",
    "a: Invalid value: \"A1\": a in body should match '(?i)^[[:alpha:]]+\\z'",
  ],
  [listOf(text, { maxItems: 1 }), ["", ""], "a: Too many: 2: must have at most 1 item"],
  [{ ...text, not: { enum: ["x"] } }, "x", '<nil>: Invalid value: "": "a" must not validate the schema (not)'],
  [object({}, EMBEDDED), { apiVersion: "v1" }, "a.kind: Required value"],
  [keyedList(), [{ id: "x" }, { id: "x", n: 1 }, { id: "x" }], 'a[1]: Duplicate value: {"id":"x"}'],
])("%j refuses %j", (schema, value, fault) => {
  expect(faults(schema, value)).toEqual([fault]);
});

test("of alternatives that all fail, one is explained", () => {
  expect(faults(object({}, { oneOf: [{ required: ["x"] }, { required: ["y"] }] }), {})).toEqual([
    '<nil>: Invalid value: "": "a" must validate one and only one schema (oneOf). Found none valid',
    "a.x: Required value",
  ]);
});

test.each([
  ["cidr", "01.2.3.4/08", "1.2.3.4/33"],
  ["creditcard", "4111 1111 1111 1111", "4111111111111112"],
  ["date-time", "2020-01-01t00:00:00z", "2020-01-01T00:00:00"],
  ["duration", "3 days", "1x"],
  ["duration", "9223372036854775807h", "9223372036854775808h"],
  ["email", "A <a@b.c>", "a.@b"],
  ["hostname", "a-b.com", "a_b.com"],
  ["ipv6", "::1", "fe80::1%a"],
  ["isbn", "978-0321751041", "0321751044"],
  ["mac", "0011.2233.4455", "00:11-22:33:44:55"],
  ["rgbcolor", "rgb(1, 2,255)", "rgb(256,0,0)"],
])("the format %s takes %j and not %j", (format, good, bad) => {
  expect([good, bad].map((value) => faults({ ...text, format }, value).length)).toEqual([0, 1]);
});

test("a pattern that would make a backtracking engine hang is answered", () => {
  expect(faults({ ...text, pattern: "^(a+)+$" }, `${"a".repeat(10_000)}!`)).toHaveLength(1);
});

test("an invalid value may stay where its key finds it, but not by position", () => {
  expect(faults(keyedList(), [{ id: "y" }, { id: "x", n: 9 }], [{ id: "x", n: 9 }])).toEqual([]);
  expect(faults(listOf({ type: "integer", maximum: 5 }), [9, 1], [9])).toHaveLength(1);
});

test("a value with a field that has no schema never counts as unchanged", () => {
  expect(faults(object({}, { ...PRESERVE, minProperties: 2 }), { x: 1 }, { x: 1 })).toHaveLength(1);
});

test("an object that has a duplicate may gain more", () => {
  const twice = (id) => [{ id }, { id }];
  expect(faults(keyedList(), [...twice("x"), ...twice("y")], twice("x"))).toEqual([]);
});

test("a set is refused once for each value that it repeats", () => {
  const set = listOf(PRESERVE, { "x-kubernetes-list-type": "set" });
  const property = fc.property(fc.array(fc.constantFrom(1, "1", [1], "[1]", "\0[1]", { a: 1 }, true)), (items) => {
    const repeated = new Set(items.filter((item, index) => items.indexOf(item) < index));
    expect(faults(set, structuredClone(items))).toHaveLength(repeated.size);
  });
  fc.assert(property, { seed: 1 });
});
