import fc from "fast-check";
import { expect, test } from "vitest";
import { applyPatch, decode, threeWayPatch } from "./index.ts";
import { frozen, sample } from "./sample.fixture.ts";

const stored = (value) => decode(value, sample).value;
const applied = (sides) =>
  stored(applyPatch(sides.live, { type: "strategic", body: threeWayPatch(frozen(sides), sample) }, sample));

const word = fc.constantFrom("a", "b", "c", "d");
const variable = fc.record({ name: word, value: word }, { requiredKeys: ["name"] });
const manifest = fc.record(
  {
    replicas: fc.nat(2),
    labels: fc.dictionary(word, word),
    args: fc.array(word, { maxLength: 2 }),
    finalizers: fc.uniqueArray(word),
    env: fc.uniqueArray(variable, { selector: ({ name }) => name }),
    strategy: fc.record({ type: word, surge: word }, { requiredKeys: [] }),
  },
  { requiredKeys: [] },
);

test("an apply removes what it set before, and keeps what others set", () => {
  const last = { labels: { old: "1" }, env: [{ name: "OLD" }], finalizers: ["old"] };
  const next = { labels: { new: "1" }, env: [{ name: "NEW" }], finalizers: ["new"] };
  const live = {
    replicas: 5,
    labels: { old: "1", other: "1" },
    env: [{ name: "OLD" }, { name: "OTHER" }],
    finalizers: ["old", "other"],
  };
  expect(applied({ last, next, live })).toEqual({
    replicas: 5,
    labels: { new: "1", other: "1" },
    env: [{ name: "OTHER" }, { name: "NEW" }],
    finalizers: ["new", "other"],
  });
});

test("fields that exclude one another lose what the server defaulted", () => {
  const sides = {
    last: {},
    next: { strategy: { type: "Recreate" } },
    live: { strategy: { type: "Rolling", surge: "1" } },
  };
  expect(applied(sides).strategy).toEqual({ type: "Recreate" });
});

test("if nobody else wrote, an apply gives what a create would", () => {
  const property = fc.property(manifest, manifest, (last, next) => {
    expect(applied({ last, next, live: stored(last) })).toEqual(stored(next));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("whatever others wrote, an apply sets all that it names, in its order", () => {
  const property = fc.property(manifest, manifest, manifest, (last, next, other) => {
    const { labels = {}, env = [] } = applied({ last, next, live: stored(other) });
    const wanted = next.env ?? [];
    expect(labels).toMatchObject(next.labels ?? {});
    expect(env.filter(({ name }) => wanted.some((item) => item.name === name))).toMatchObject(wanted);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("applying what is there already is an empty patch", () => {
  const property = fc.property(manifest, (same) => {
    expect(threeWayPatch({ last: same, next: same, live: same }, sample)).toEqual({});
  });
  fc.assert(property, { seed: 1 });
});

// The results are those of kubectl 1.34.3.
test.each([
  ["A1 B1 A2", "A1 B1 A2", "A1 B1 A2"],
  ["A1 B1 A2", "A3 B1 A2", "A3 A2 B1"],
  ["A1 B1 A2", "A1 B1 A3", "A3 A2 B1"],
  ["A1 B1 A2", "A1 B2 A2", "A1 A2 B2"],
  ["A1 B1 A2", "A1 B1", "B1"],
  ["A1 B1 A2", "B1 A2", "B1"],
  ["A1 B1", "A1 B1 A2", "A1 B1"],
  ["A1 A2", "A3 A4", "A3 A2"],
  ["B1", "A1 B1 A2", "A1 B1"],
])("with a repeated merge key, %s and then %s gives %s", (...lists) => {
  const [last, next, result] = lists.map((list) => ({
    env: list.split(" ").map(([name, value]) => ({ name, value })),
  }));
  expect(applied({ last, next, live: last }).env).toEqual(result.env);
});
