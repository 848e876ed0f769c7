import fc from "fast-check";
import { expect, test } from "vitest";
import { decode, DecodeError } from "./index.ts";
import { frozen, sample, scalar } from "./sample.fixture.ts";

const decoded = (value, old?) => decode(frozen(value), sample, old).value;

test("defaults are filled in, and empty, null and gated fields are dropped", () => {
  expect(decode({ labels: {}, args: [], env: null, gated: "x" }, sample)).toEqual({
    value: { replicas: 1 },
    unknown: [],
  });
  expect(decoded({ replicas: 0, labels: { a: null } })).toEqual({ replicas: 0, labels: { a: "" } });
});

test("fields come in the schema's order, and keys sorted", () => {
  expect(JSON.stringify(decoded({ labels: { b: "", a: "" }, replicas: 2 }))).toBe(
    '{"replicas":2,"labels":{"a":"","b":""}}',
  );
});

test("the result is frozen throughout", () => {
  const value = decode({ env: [{ name: "A" }], labels: { a: "" }, extra: { list: [] } }, sample).value;
  expect([value, value.env, value.env[0], value.labels, value.extra.list].every(Object.isFrozen)).toBe(true);
});

test("unknown fields are dropped and reported with the fields that could have been meant", () => {
  expect(decode({ env: [{ name: "A", Value: "1" }], extra: { free: 1 } }, sample)).toEqual({
    value: { replicas: 1, env: [{ name: "A" }], extra: { free: 1 } },
    unknown: [{ path: ["env", 0, "Value"], known: ["name", "value"] }],
  });
});

test("what did not change is the old object's very own", () => {
  const old = decoded({ labels: { a: "1" }, env: [{ name: "A" }, { name: "B" }] });
  const next = decoded({ labels: { a: "1" }, env: [{ name: "A" }, { name: "C" }] }, old);
  expect(next.labels).toBe(old.labels);
  expect(next.env[0]).toBe(old.env[0]);
  expect(next.env[1]).toEqual({ name: "C" });
});

test("defaults that depend on other fields are decoded too", () => {
  const complete = (value) => (value.args ? value : { ...value, args: [`--replicas=${value.replicas}`] });
  const { value } = decode({}, { ...sample, complete });
  expect(value).toEqual({ replicas: 1, args: ["--replicas=1"] });
  expect(decode({}, { ...sample, complete }, value).value).toBe(value);
});

test("__proto__ is a key like any other", () => {
  const text = '{"replicas":1,"labels":{"__proto__":"x"},"extra":{"__proto__":{"a":1}}}';
  expect(JSON.stringify(decoded(JSON.parse(text)))).toBe(text);
  expect(decode(JSON.parse('{"__proto__":{"replicas":5}}'), sample)).toMatchObject({
    value: { replicas: 1 },
    unknown: [{ path: ["__proto__"] }],
  });
});

test.each([
  [{ replicas: "1" }, ["replicas"], "string into Go struct field Sample.replicas of type int32"],
  [{ replicas: 2 ** 31 }, ["replicas"], "number 2147483648 into Go struct field Sample.replicas of type int32"],
  [{ labels: { a: true } }, ["labels", "a"], "bool into Go struct field Sample.labels of type string"],
  [{ env: [{}, { value: 1 }] }, ["env", 1, "value"], "number into Go struct field EnvVar.env.value of type string"],
  [{ args: {} }, ["args"], "object into Go struct field Sample.args of type []string"],
  [[], [], "array into Go value of type v1.Sample"],
])("%j is of a wrong type", (value, path, message) => {
  expect(() => decoded(value)).toThrow(expect.objectContaining({ path, message: `json: cannot unmarshal ${message}` }));
});

test.each([
  ["quantity", 0.5, "500m"],
  ["time", "2026-01-01T02:00:00.9+02:00", "2026-01-01T00:00:00Z"],
  ["microTime", "2026-01-01T02:00:00.000123+02:00", "2026-01-01T00:00:00.000123Z"],
  ["bytes", "YW\nJj", "YWJj"],
  ["intOrString", "25%", "25%"],
] as const)("the %s %j is stored as %j", (type, written, stored) => {
  expect(decode(written, scalar(type)).value).toBe(stored);
});

test.each([
  ["time", "", 'cannot parse "" as "2006"'],
  ["time", "2020-01-01T00:00:00", 'as "2006-01-02T15:04:05Z07:00": cannot parse "" as "Z07:00"'],
  ["time", "2020-13-01T00:00:00Z", "month out of range"],
  ["time", "2020-02-30T00:00:00Z", "day out of range"],
  ["time", "2020-01-01T00:00:00Zx", 'extra text: "x"'],
  ["microTime", "2020-01-01T00:00:00Z", 'cannot parse "Z" as ".000000"'],
  ["bytes", "YQ", "illegal base64 data at input byte 0"],
  ["bytes", "YQ=", "illegal base64 data at input byte 3"],
  ["bytes", "YQ==YQ==", "illegal base64 data at input byte 4"],
] as const)("the %s %j is refused", (type, written, message) => {
  expect(() => decode(written, scalar(type))).toThrow(message);
});

test("anything is refused, or decoded to what decodes to itself", () => {
  const fitting = fc.constantFrom(null, 3, ["a"], [{ name: "A" }], { type: "x" }, []);
  const document = fc.dictionary(fc.constantFrom(...sample.fields.keys()), fc.oneof(fitting, fc.jsonValue()), {
    maxKeys: 3,
  });
  const property = fc.property(document, (given) => {
    let value;
    try {
      value = decoded(given);
    } catch (error) {
      return error instanceof DecodeError;
    }
    return decoded(structuredClone(value), value) === value;
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a shape that has come hundreds of times is decoded as it was the first time", () => {
  const shapes = [{ args: ["a"], replicas: 2 }, { labels: { a: "" } }, { env: [{ value: "1", name: "A" }, {}] }];
  const texts = Array.from({ length: 500 }, () => JSON.stringify(shapes.map((shape) => decode(shape, sample).value)));
  expect(new Set(texts)).toEqual(
    new Set([
      '[{"replicas":2,"args":["a"]},{"replicas":1,"labels":{"a":""}},{"replicas":1,"env":[{"name":"A","value":"1"},{}]}]',
    ]),
  );
});

test("a map keeps a key called __proto__", () => {
  const { labels } = decoded(JSON.parse('{"labels":{"__proto__":"x"}}'));
  expect(JSON.stringify(labels)).toBe('{"__proto__":"x"}');
});
