import fc from "fast-check";
import { expect, test } from "vitest";
import { applyPatch, PatchError } from "./index.ts";
import { frozen, sample } from "./sample.fixture.ts";

const TYPES = ["json", "merge", "strategic"] as const;
const document = frozen({ labels: { a: "1" }, env: [{ name: "a" }], finalizers: ["a"], strategy: { type: "a" } });

const key = fc.constantFrom(
  ...sample.fields.keys(),
  "name",
  "a",
  "0",
  "-",
  "__proto__",
  "constructor",
  "$patch",
  "$retainKeys",
  "$setElementOrder/env",
  "$setElementOrder/finalizers",
  "$deleteFromPrimitiveList/finalizers",
);
const { value, record } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(null, 1, "a", "delete", "replace"), tie("record"), tie("list")),
  record: fc.dictionary(key, tie("value"), { maxKeys: 3 }),
  list: fc.array(tie("value"), { maxLength: 2 }),
}));
const path = fc.array(key, { maxLength: 2 }).map((steps) => steps.map((step) => `/${step}`).join(""));
const op = fc.constantFrom("add", "remove", "replace", "move", "copy", "test");
const operations = fc.array(fc.record({ op, path, from: path, value }), { maxLength: 3 });

test("a merge patch merges records, removes with null and replaces lists", () => {
  const body = { labels: { a: null, b: "2" }, env: [{ name: "b" }], strategy: null, extra: { gone: null } };
  expect(applyPatch(document, { type: "merge", body }, sample)).toStrictEqual({
    labels: { b: "2" },
    env: [{ name: "b" }],
    finalizers: ["a"],
    extra: {},
  });
});

test("a merge patch changes nothing the second time", () => {
  const property = fc.property(record, record, (given, body) => {
    const once = applyPatch(given, { type: "merge", body }, sample);
    expect(JSON.stringify(applyPatch(once, { type: "merge", body }, sample))).toBe(JSON.stringify(once));
  });
  fc.assert(property, { seed: 1 });
});

test.each(TYPES)("any %s patch applies or is refused, and leaves its input alone", (type) => {
  const property = fc.property(fc.oneof(value, type === "json" ? operations : record), (body) => {
    try {
      return typeof applyPatch(document, { type, body: frozen(body) }, sample) === "object";
    } catch (error) {
      return error instanceof PatchError;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(Object.keys(Object.prototype)).toEqual([]);
});

test.each(TYPES)("a %s patch takes __proto__ as data, and shares what it does not touch", (type) => {
  const body =
    type === "json"
      ? [{ op: "add", path: "/labels/__proto__", value: { b: 1 } }]
      : JSON.parse('{"labels":{"__proto__":{"b":1}}}');
  const result = applyPatch(document, { type, body }, sample) as typeof document;
  expect(JSON.stringify(result.labels)).toBe('{"a":"1","__proto__":{"b":1}}');
  expect(result.env).toBe(document.env);
});

test.each(TYPES)("a %s patch that nests without measure is refused", (type) => {
  const deep = Array.from({ length: 100_000 }).reduce((inner) => ({ a: inner }), 1);
  const body = type === "json" ? [{ op: "replace", path: "", value: deep }] : deep;
  expect(() => applyPatch(document, { type, body }, sample)).toThrow("the patch nests more than 100 levels deep");
});
