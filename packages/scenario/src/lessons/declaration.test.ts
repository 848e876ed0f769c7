import fc from "fast-check";
import { expect, test } from "vitest";
import { declarationIn } from "./declaration.ts";

const SOURCE = `import { sync } from "./other.ts";

// Not about it.

/**
 * Decides.
 */
export function* plan(
  set,
): Plan {
  add(set, () => {
    plan();
  });

  return 1;
}
const planB = 2;
export const LIMIT =
  500;

export default class Queue {
  /** Once. */
  add(key) {
    this.keys.add(key);
  }

  async *#drain<T>() {}
}

const other = {
  add(key) {},
};
`;

test.each([
  ["plan", 5, 16],
  ["planB", 17, 17],
  ["LIMIT", 18, 19],
  ["Queue", 21, 28],
  ["add", 22, 25],
  ["Queue.add", 22, 25],
  ["drain", 27, 27],
  ["other.add", 31, 31],
])("%s is lines %i to %i, with either line ending", (name, first, last) => {
  const lines = SOURCE.split("\n").slice(first - 1, last);
  const margin = lines.at(-1).startsWith("  ") && lines[0].startsWith("  ") ? 2 : 0;
  const expected = { line: first, lines: lines.map((line) => line.slice(margin)) };
  expect(declarationIn(SOURCE, name)).toEqual(expected);
  expect(declarationIn(SOURCE.replaceAll("\n", "\r\n"), name)).toEqual(expected);
});

test.each(["sync", "pla", "set", "Queue.plan", "plan.add", "Nothing.add"])("%s is not declared", (name) => {
  expect(declarationIn(SOURCE, name)).toBeUndefined();
});

test("what is added above and below a declaration only moves it", () => {
  const others = fc.array(fc.constantFrom("const x = 1;", "function f() {\n  plan();\n}", "// a remark\n", ""));
  const plan = ["function plan() {", "  return 1;", "}"];
  const property = fc.property(others, others, (above, below) => {
    const before = above.flatMap((text) => text.split("\n"));
    const found = declarationIn([...before, ...plan, ...below].join("\n"), "plan");
    expect(found).toEqual({ line: before.length + 1, lines: plan });
  });
  fc.assert(property, { seed: 1 });
});
