import { expect, test } from "vitest";
import { applyPatch } from "./index.ts";
import { frozen, sample } from "./sample.fixture.ts";

const document = frozen({ map: { a: 1, "b/~": 2 }, list: [1, 2] });
const patched = (body) => applyPatch(document, { type: "json", body }, sample);

test.each([
  [{ op: "add", path: "/list/0", value: 0 }, { list: [0, 1, 2] }],
  [{ op: "add", path: "/list/-", value: 3 }, { list: [1, 2, 3] }],
  [{ op: "remove", path: "/list/-1" }, { list: [1] }],
  [{ op: "remove", path: "/map/b~1~0" }, { map: { a: 1 } }],
  [{ op: "replace", path: "/new", value: 1 }, { new: 1 }],
  [{ op: "copy", from: "/list", path: "/new" }, { new: [1, 2] }],
  [{ op: "move", from: "/list/0", path: "/list/1" }, { list: [2, 1] }],
  [{ op: "test", path: "/map/missing", value: null }, {}],
  [{ op: "test", path: "", value: document }, {}],
])("%j applies", (operation, changes) => {
  expect(patched([operation])).toEqual({ ...document, ...changes });
});

test.each([
  [{ op: "test", path: "/map/a", value: "1" }, "the test of /map/a failed"],
  [{ op: "remove", path: "/map/constructor" }, 'there is no key "constructor" to remove'],
  [{ op: "add", path: "/list/3", value: 0 }, "the list has no index 3"],
  [{ op: "add", path: "/missing/a", value: 0 }, "something that is not there"],
  [{ op: "add", path: "/__proto__/polluted", value: 0 }, "something that is not there"],
  [{ op: "move", from: "/map", path: "/map/a" }, "something that is not there"],
  [{ op: "merge", path: "/map" }, '"merge" is not an operation'],
  [{ op: 1 }, "cannot unmarshal number into Go struct field jsonPatchOp.op of type string"],
])("%j is refused", (operation, message) => {
  expect(() => patched([operation])).toThrow(message);
});

test("a copy is independent of its source", () => {
  const body = [
    { op: "add", path: "/list/-", value: 3 },
    { op: "copy", from: "/list", path: "/new" },
    { op: "remove", path: "/new/0" },
  ];
  expect(patched(body)).toMatchObject({ list: [1, 2, 3], new: [2, 3] });
});

test("copies cannot double the document again and again", () => {
  const body = Array(100).fill({ op: "copy", from: "/list", path: "/list/-" });
  expect(() => patched(body)).toThrow("it copies or moves more than 3145728 bytes");
});

test("copies cannot deepen the document without end", () => {
  const body = Array(1000).fill({ op: "copy", from: "/map", path: "/map/a" });
  expect(() => patched(body)).toThrow("the result nests too deeply");
});

test("a patch has at most 10,000 operations", () => {
  const body = Array(10_001).fill({ op: "test", path: "/map/a", value: 1 });
  expect(() => patched(body)).toThrow(expect.objectContaining({ fault: "too-large" }));
  expect(patched(body.slice(1))).toEqual(document);
});
