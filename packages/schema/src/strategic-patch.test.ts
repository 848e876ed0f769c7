import { expect, test } from "vitest";
import { applyPatch } from "./index.ts";
import { frozen, sample } from "./sample.fixture.ts";

/** One item for each letter. A small letter asks for the deletion of its capital. */
const env = (letters) =>
  [...letters].map((letter) =>
    /[a-z]/.test(letter) ? { name: letter.toUpperCase(), $patch: "delete" } : { name: letter },
  );

const document = frozen({
  env: env("ABCD"),
  args: ["x", "y"],
  finalizers: ["a", "b"],
  strategy: { type: "Rolling", surge: "1" },
});
const patched = (body) => applyPatch(document, { type: "strategic", body }, sample);

// The results are those of Kubernetes 1.34.3.
test.each([
  ["Z", undefined, "ZABCD"],
  ["b", undefined, "ACD"],
  ["", "DCBA", "DCBA"],
  ["Z", "ABCDZ", "ABCDZ"],
  ["Ya", "Y", "BCDY"],
  ["YAd", "ZYA", "BCYA"],
  ["AZc", "AYZCB", "ADZB"],
  ["ZYBAb", "ZYBA", "CDZYBA"],
])("ABCD patched with %j in the order %s is %s", (items, order, result) => {
  const body = { env: env(items), ...(order && { "$setElementOrder/env": env(order) }) };
  expect(patched(body)).toEqual({ ...document, env: env(result) });
});

test.each([
  [{ env: [{ name: "A", value: "1" }] }, { env: [{ name: "A", value: "1" }, ...env("BCD")] }],
  [{ env: [{ $patch: "replace" }, { name: "Z" }] }, { env: env("Z") }],
  [{ args: ["z"] }, { args: ["z"] }],
  [{ finalizers: ["b", "c"] }, { finalizers: ["a", "b", "c"] }],
  [{ "$deleteFromPrimitiveList/finalizers": ["a"] }, { finalizers: ["b"] }],
  [{ strategy: { surge: null } }, { strategy: { type: "Rolling" } }],
  [{ strategy: { $patch: "replace", surge: "2" } }, { strategy: { surge: "2" } }],
  [{ strategy: { $patch: "delete" } }, { strategy: {} }],
  [{ strategy: { $retainKeys: ["type"], type: "Recreate" } }, { strategy: { type: "Recreate" } }],
  [{ labels: { $patch: "delete" } }, {}],
  [{ labels: { a: "1", b: null } }, { labels: { a: "1" } }],
])("%j applies", (body, changes) => {
  expect(patched(body)).toStrictEqual({ ...document, ...changes });
});

test.each([
  [{ env: [{ value: "1" }] }, "map: map[value:1] does not contain declared merge key: name"],
  [{ env: [{ $patch: "merge" }] }, "merging lists cannot yet be specified in the patch"],
  [{ $patch: "x" }, "unknown patch type: x in map: map[$patch:x]"],
  [{ finalizers: [1] }, "list element types are not identical: [[a b] [1]]"],
  [{ strategy: { $retainKeys: ["type"], surge: "2" } }, "invalid patch format of retainKeys"],
  [{ env: env("AB"), "$setElementOrder/env": env("BA") }, "doesn't match $setElementOrder list"],
  [{ "$setElementOrder/zz": [] }, 'unable to find api field in struct Sample for the json field "zz"'],
  [[], "json: cannot unmarshal array into Go value of type map[string]interface {}"],
])("%j is refused", (body, message) => {
  expect(() => patched(body)).toThrow(message);
});
