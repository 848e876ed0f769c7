import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compareWithBuildTags, compareWithoutPreReleases, isBehind, isValidVersion, parseVersion } from "./index.ts";

const vectors = (name) =>
  JSON.parse(readFileSync(new URL(`../../../../test/vectors/${name}.json`, import.meta.url), "utf8"));

test.each(vectors("capi-version-syntax"))("reads $input", ({ input, expected }) => {
  const read = (rules) => ({ valid: isValidVersion(input, rules), parsed: parseVersion(input, rules)?.text ?? null });
  expect({ "v1.0": read("v1.0"), "v1.14": read("v1.14") }).toEqual(expected);
});

test.each(vectors("capi-version-compare"))("compares $input.a with $input.b", ({ input, expected }) => {
  const order = (rules, compare) => {
    const [a, b] = [parseVersion(input.a, rules), parseVersion(input.b, rules)];
    return a && b ? compare(a, b, rules) : null;
  };
  expect({
    "v1.0": { withBuildTags: order("v1.0", compareWithBuildTags) },
    "v1.14": {
      withBuildTags: order("v1.14", compareWithBuildTags),
      withoutPreReleases: order("v1.14", compareWithoutPreReleases),
    },
  }).toEqual(expected);
});

test("a build with other words is an upgrade in either direction", () => {
  expect([isBehind("v1.30.0+a", "v1.30.0+b"), isBehind("v1.30.0+b", "v1.30.0+a")]).toEqual([true, true]);
  expect([isBehind("v1.30.0+2", "v1.30.0+1"), isBehind("1.30.0", "v1.30.0")]).toEqual([false, false]);
});

test("under v1.0, versions are in a total order", () => {
  const number = fc.constantFrom("0", "1", "10", "9007199254740992", "9007199254740993");
  const suffix = (sign) =>
    fc
      .array(fc.oneof(number, fc.constantFrom("a", "B", "1-x")), { maxLength: 2 })
      .map((parts) => (parts.length > 0 ? sign + parts.join(".") : ""));
  const version = fc
    .tuple(number, suffix("-"), suffix("+"))
    .map((parts) => parseVersion(`v1.2.${parts.join("")}`, "v1.0"));
  const compare = (a, b) => compareWithBuildTags(a, b, "v1.0");
  const isOrdered = (versions) => {
    const [low, , high] = versions.toSorted(compare);
    expect(compare(low, high)).toBe(low.text === high.text ? 0 : -1);
    expect(compare(low, high) + compare(high, low)).toBe(0);
  };
  fc.assert(fc.property(fc.tuple(version, version, version), isOrdered), { seed: 1 });
});
