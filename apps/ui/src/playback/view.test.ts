import fc from "fast-check";
import { expect, test } from "vitest";
import { fit, lengthOf, reveal, zoom } from "./view.ts";

const whole = { from: 40, to: 100_000 };
const versions = fc.integer({ min: whole.from, max: whole.to });
const spans = fc.tuple(fc.integer(), fc.nat(200_000)).map(([from, length]) => fit(from, length, whole));

test("a version that was brought into view stays there at any zoom, and the view within the log", () => {
  const holds = fc.property(spans, versions, fc.constantFrom(0.5, 1.2, 2, 64), (span, version, factor) => {
    const { from, to } = zoom(reveal(span, version, whole), factor, version, whole);
    const inOrder = [whole.from, from, version, to, whole.to];
    expect(inOrder).toEqual(inOrder.toSorted((a, b) => a - b));
  });
  fc.assert(holds, { seed: 1, examples: [[{ from: 100, to: 199 }, 199, 2]] });
});

test("a log too short to zoom into is shown whole", () => {
  const short = { from: 5, to: 8 };

  expect(zoom(short, 2, 6, short)).toEqual(short);
  expect(lengthOf(short)).toBe(4);
});
