// Valid inputs with a little damage get further into a parser than noise does.
import fc from "fast-check";

const { array, constantFrom, nat, oneof, tuple } = fc;

const AWKWARD_TEXTS = [
  ..."__proto__ constructor toString 99999999999999999999 1e999 e-999999999 0x -0 \ud800 \0 \r\n é 😀 % \\ \\u".split(
    " ",
  ),
  ..."\"'`()[]{}<>,.:;*?/|&!=+-@$# 09".split(""),
  ...["(", "[", "{", "-", "9", " ", "a."].map((each) => each.repeat(3000)),
];

/** One of the samples, with up to three stretches replaced by an awkward text or by a part of a sample. Or noise. */
export function damagedText(samples: readonly string[]): fc.Arbitrary<string> {
  const sample = constantFrom(...samples);
  const part = tuple(sample, nat(), nat(12)).map(([text, at, length]) => text.slice(at % text.length).slice(0, length));
  const edit = tuple(fc.noBias(nat()), nat(3), oneof(constantFrom(...AWKWARD_TEXTS), part, fc.constant("")));
  const damaged = tuple(sample, array(edit, { minLength: 1, maxLength: 3 })).map(([whole, edits]) =>
    edits.reduce((text, [place, cut, put]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + put + text.slice(at + cut);
    }, whole),
  );
  return oneof({ weight: 9, arbitrary: damaged }, { weight: 1, arbitrary: fc.string({ unit: "binary" }) });
}

const AWKWARD_KEYS = ["__proto__", "constructor", "toString", ""];
const AWKWARD_VALUES = [
  undefined,
  null,
  true,
  0,
  -1,
  1.5,
  1e30,
  "\ud800",
  "*",
  "99999999999h",
  [],
  [null],
  [[]],
  {},
  { a: null },
];

function pathsIn(value: unknown): string[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) => [[key], ...pathsIn(each).map((path) => [key, ...path])]);
}

type Change = (key: string, value: unknown) => [string, unknown];

function changed(value: unknown, [first, ...rest]: readonly string[], change: Change): unknown {
  const entries = Object.entries(value as object).map(([key, each]) => {
    if (key !== first) return [key, each];
    return rest.length > 0 ? [key, changed(each, rest, change)] : change(key, each);
  });
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}

/** One of the samples as JSON, with one value replaced or dropped, or one key renamed. */
export function damagedJson(samples: readonly unknown[]): fc.Arbitrary<string> {
  const change = constantFrom<Change>(
    ...[...AWKWARD_VALUES, ...AWKWARD_KEYS].map((put): Change => (key) => [key, put]),
    ...AWKWARD_KEYS.map((put): Change => (_, value) => [put, value]),
  );
  return fc.noBias(tuple(constantFrom(...samples), nat(), change)).map(([sample, place, how]) => {
    const paths = pathsIn(sample);
    return JSON.stringify(changed(sample, paths[place % paths.length] ?? [], how));
  });
}

/** `FUZZ=50` makes fifty times as many runs, from another seed. */
const DEPTH = Number(process.env.FUZZ ?? 1);

export const samplesOf = <T>(inputs: fc.Arbitrary<T>, runs: number, offset = 0): T[] =>
  fc.sample(inputs, { seed: DEPTH + offset, numRuns: runs * DEPTH });
