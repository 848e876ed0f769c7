import fc from "fast-check";
import { expect, test } from "vitest";
import { colouredPieces } from "./colours.ts";
import { compare, followLine } from "./compare.ts";
import { fold } from "./fold.ts";

const SIGNS = { same: " ", added: "+", removed: "-" };
const shown = (before, after, opened = []) =>
  fold(compare(before, after), opened).map((row) => (row.type === "fold" ? row.count : SIGNS[row.type] + row.text));

const pod = (ready) => `kind: Pod
metadata:
  name: web
status:
  conditions:
  - reason: Done
    status: "True"
    type: Initialized
  - reason: Probed
    status: "${ready}"
    message: none
    observedGeneration: 1
    type: Ready
  phase: Running
  qosClass: BestEffort
`;

test("a change keeps its enclosing keys and the name of its list item in view", () => {
  expect(shown(pod("False"), pod("True"))).toEqual([
    3,
    " status:",
    "   conditions:",
    3,
    "   - reason: Probed",
    '-    status: "False"',
    '+    status: "True"',
    2,
    "     type: Ready",
    2,
  ]);
});

test("a fold opens by the index of its first line", () => {
  expect(shown(pod("False"), pod("True"), [0]).slice(0, 3)).toEqual([" kind: Pod", " metadata:", "   name: web"]);
});

test("an added line keeps its key when the key after it is removed", () => {
  expect(shown("a:\n  x: 1\n  y: 1\nb: 1\n", "a:\n  x: 1\n  y: 1\n  z: 1\n")).toEqual([" a:", 2, "-b: 1", "+  z: 1"]);
});

test("huge texts with nothing in common count as replaced", () => {
  const text = (key) => Array.from({ length: 50_000 }, (_, index) => `${key}${index}: x`).join("\n");
  const rows = fold(compare(text("a"), text("b")));
  expect([rows.length, rows[49_999].type, rows[50_000].type]).toEqual([100_000, "removed", "added"]);
});

test("a diff holds both texts, and folding hides no change and loses no line", () => {
  const lines = fc.array(fc.constantFrom("a:", "  b: 1", "  - name: c", "    type: d", "- e", " "));
  const property = fc.property(lines, lines, (before, after) => {
    const all = compare(before.join("\n"), after.join("\n"));
    const without = (type) => all.filter((line) => line.type !== type).map((line) => line.text);
    expect([without("added"), without("removed")]).toEqual([before, after]);
    const types = fold(all).flatMap((row) => (row.type === "fold" ? Array(row.count).fill("same") : [row.type]));
    expect(types).toEqual(all.map((line) => line.type));
  });
  fc.assert(property, { seed: 1 });
});

test("a line is followed through edits above it, and lost when it is edited itself", () => {
  expect([1, 2, 3].map((line) => followLine("a\nb\nc\n", "new\na\nB\nc\n", line))).toEqual([2, undefined, 4]);
});

test("colouring tells a key, and keeps any line's text", () => {
  expect(colouredPieces("- name: web")).toContainEqual({ text: "name", classes: "yaml-key" });
  const textOf = (line) => colouredPieces(line).reduce((text, piece) => text + piece.text, "");
  fc.assert(
    fc.property(fc.string(), (line) => textOf(line) === line),
    { seed: 1 },
  );
});
