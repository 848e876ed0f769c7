import fc from "fast-check";
import { expect, test } from "vitest";
import { MalformedBody, parseJson } from "./json-text.ts";

test("it takes exactly what JSON.parse takes", () => {
  const piece = fc.constantFrom(...String.raw`{ } [ ] , : " "a" \ \u00e9 \u0 - 0 1 . e true nul`.split(" "), " ", "\n");
  const texts = fc.oneof(
    fc.json({ maxDepth: 4 }),
    fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join("")),
  );
  const agrees = (text: string) => {
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      expect(() => parseJson(text)).toThrow(MalformedBody);
      return;
    }
    expect(parseJson(text).value).toEqual(value);
  };
  fc.assert(fc.property(texts, agrees), { seed: 1, numRuns: 3000 });
});

test("a repeated key is found however it is spelt, and only within one object", () => {
  expect(parseJson(String.raw`{"a":[{"k":1},{"k":1,"\u006b":2}],"k":1}`).repeats).toEqual(['duplicate field "a[1].k"']);
});

test("the complaints about repeated keys are few and short, however many and long the keys are", () => {
  const { repeats } = parseJson(`{"${"k".repeat(1e6)}":{${'"a":1,'.repeat(1e5)}"a":1}}`);
  expect(repeats).toEqual([`duplicate field "${"k".repeat(512)}.a"`]);
});

test("a repeated key is found whatever the other keys and values look like", () => {
  const awkward = fc.string({ unit: fc.constantFrom('"', ":", "\\", " ", "a"), maxLength: 3 });
  const members = fc.array(fc.tuple(awkward, fc.constantFrom("", " ", "\n"), awkward), { maxLength: 5 });
  const isTold = (written) => {
    const text = written.map(([key, space, value]) => `${JSON.stringify(key)}${space}:${JSON.stringify(value)}`);
    const hasRepeat = new Set(written.map(([key]) => key)).size < written.length;
    expect(parseJson(`{${text.join(",")}}`).repeats.length > 0).toBe(hasRepeat);
  };
  fc.assert(fc.property(members, isTold), { seed: 1, numRuns: 1000 });
});

test("lists may nest 100 deep, and no deeper", () => {
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  expect(parseJson(nested(100)).repeats).toEqual([]);
  for (const depth of [101, 1e6]) expect(() => parseJson(nested(depth))).toThrow("exceeded max depth of 100");
});
