import fc from "fast-check";
import { expect, test } from "vitest";
import {
  compareFields,
  describeStep,
  difference,
  fieldsOf,
  intersection,
  membersOf,
  mergeFields,
  parseFieldSet,
  shapeFaults,
  union,
  withoutFields,
} from "../index.ts";
import { scalar } from "../sample.fixture.ts";

const SEEDED = { seed: 1, numRuns: 200 };
const untyped = scalar("any");
const paths = (set) => membersOf(set).map((steps) => steps.map(describeStep).join(""));

const fields = [
  { name: "port", schema: scalar("int32") },
  { name: "protocol", schema: scalar("string"), fallback: "TCP" },
];
const items = { type: "struct", fields: new Map(fields.map((field) => [field.name, field])) };
const ports = { type: "list", items, keys: ["protocol", "port"] };
const names = { type: "list", items: scalar("string"), isSet: true };

const step = fc.constantFrom(".", "f:a", "f:b", "f:__proto__", 'k:{"port":80}', 'v:"x"', "i:0");
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof({ maxDepth: 3 }, fc.constant({}), fc.dictionary(step, tie("tree"))),
}));
const sets = tree.map(parseFieldSet);

test("FieldsV1 survives being written and read", () => {
  fc.assert(
    fc.property(sets, (set) => {
      expect(parseFieldSet(JSON.parse(JSON.stringify(set ?? {})))).toEqual(set);
    }),
    SEEDED,
  );
});

test("the set operations agree with those on lists of members", () => {
  fc.assert(
    fc.property(sets, sets, (a, b) => {
      expect(new Set(paths(union(a, b)))).toEqual(new Set([...paths(a), ...paths(b)]));
      expect(paths(intersection(a, b))).toEqual(paths(a).filter((path) => paths(b).includes(path)));
      expect(paths(difference(a, b))).toEqual(paths(a).filter((path) => !paths(b).includes(path)));
    }),
    SEEDED,
  );
});

test("a key that is left out counts as its default, and keys are ordered by value", () => {
  expect(paths(fieldsOf([{ port: 443 }, { port: 80 }], ports)).slice(0, 2)).toEqual([
    '[port=80,protocol="TCP"]',
    '[port=443,protocol="TCP"]',
  ]);
  expect([...shapeFaults([{ port: 80 }, { port: 80, protocol: "TCP" }], ports, ".ports")]).toEqual([
    '.ports: duplicate entries for key [port=80,protocol="TCP"]',
  ]);
});

test.each([
  ["abc", "ca", "bca"],
  ["abc", "x", "abcx"],
  ["abc", "xb", "axbc"],
  ["aba", "a", "ab"],
])("the set %s with %s applied is %s", (live, applied, merged) => {
  expect(mergeFields(live.split(""), applied.split(""), names).join("")).toBe(merged);
});

test("without a type, records have parts and lists have none", () => {
  const live = { a: { b: 1, c: [1, 2] } };
  expect(paths(fieldsOf(live, untyped))).toEqual([".a", ".a.b", ".a.c"]);
  expect(mergeFields(live, { a: { c: [3] } }, untyped)).toEqual({ a: { b: 1, c: [3] } });
  expect(withoutFields(live, { "f:a": { "f:c": {} } }, untyped)).toEqual({ a: { b: 1 } });
  const { written, removed } = compareFields(live, { a: 1 }, untyped);
  expect([paths(written), paths(removed)]).toEqual([[".a"], [".a.b", ".a.c"]]);
});

test("an atomic record is replaced whole", () => {
  expect(mergeFields({ a: 1 }, { b: 2 }, { ...untyped, isAtomic: true })).toEqual({ b: 2 });
});

test("what two values share is not read", () => {
  const shared = new Proxy({}, { ownKeys: () => expect.unreachable() });
  expect(paths(compareFields({ shared, a: 1 }, { shared, a: 2 }, untyped).written)).toEqual([".a"]);
});
