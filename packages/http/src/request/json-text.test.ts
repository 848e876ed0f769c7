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
