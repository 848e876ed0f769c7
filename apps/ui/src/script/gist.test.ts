import { expect, test } from "vitest";
import { gistOf } from "./gist.ts";

const LINES = `steps:
  - note: >
      advance: not this
    advance: 5s
  - expect:
      - {kind: Pod}
  - expect: {kind: Pod, count: 3}`.split("\n");

test.each([
  ["advance", 2, "5s"],
  ["expect", 5, undefined],
  ["expect", 7, "kind: Pod, count: 3"],
])("the gist of the %s at line %i is %s", (verb, line, gist) => {
  expect(gistOf({ verb, line }, LINES)).toBe(gist);
});
