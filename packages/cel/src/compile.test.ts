import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compile, fromJson, toJson, types } from "./index.ts";

const FIELDS = {
  n: types.int,
  d: types.double,
  s: types.string,
  unset: types.string,
  l: types.list(types.int),
  m: types.map(types.string, types.string),
  x: types.dyn,
};
const SELF = { n: 3, d: 1.5, s: "abc", l: [1, 2, 3], m: { a: "b" }, x: "5%" };
const environment = { variables: { self: types.object("Self", (name) => FIELDS[name]) } };

function evaluate(source, { self = SELF, costLimit = 1_000_000 } = {}) {
  const compiled = compile(source, environment);
  return compiled.ok ? compiled.program.evaluate({ self: fromJson(self) }, { costLimit }) : compiled;
}

function answer(source) {
  const result = evaluate(source);
  return result.error ?? toJson(result.value);
}

const headings = (source) => answer(source).replaceAll(/\n \| .*|ERROR: <input>:/g, "");

describe("evaluation", () => {
  test.each([
    ".5 < 1.0 && .self.n == 3 && --self.n == 3 && !!true && -9223372036854775808 < 0 && 0x1F == 31",
    String.raw`b'é' == b'\xc3\xa9' && r'\d' == '\\d' && '''a'b''' == "a'b" // a comment`,
    "1 < 2 == true",
    "self.n < 3.5 && 2u < self.n && dyn(self.n) == 3.0",
    "self.unset == 'a' || true",
    "!(self.unset == 'a' && false)",
    "self.l.exists(x, 1 / (x - 1) == 1) && !self.l.all(x, 1 / (x - 1) == 1)",
    "self.l.existsOne(i, x, i == 1 && x == 2) && self.l.map(x, x > 1, x * 2) == [4, 6]",
    "self.m.transformMap(k, v, v + k) == {'a': 'ba'} && self.m.transformMapEntry(k, v, {v: k}) == {'b': 'a'}",
    "[?self.?unset, ?self.?s] == ['abc'] && {?'k': self.?unset} == {} && self.m[?'z'].or(self.m[?'a']).value() == 'b'",
    "self.?s.optMap(v, v.size()).value() == 3 && self.?unset.optFlatMap(v, optional.of(1)).orValue(2) == 2",
    "type(self.x) == string && type(duration('1s')) == google.protobuf.Duration",
    "'a😀b'.size() == 3 && 'a😀b'.indexOf('b') == 2 && 'a😀b'.substring(1, 2) == '😀' && '\\uffff' < '😀'",
    "self.s.split('', 2) == ['a', 'bc'] && self.s.replace('', '-', 2) == '-a-bc' && ' a '.trim().upperAscii() == 'A'",
    String.raw`self.s.matches(r'(?i)^[[:upper:]]+\z')`,
    "timestamp('2020-07-01T00:00:00Z').getHours('Europe/Berlin') == 2 && duration('1h30m') == duration('5400s')",
    "self.l + [4] == [1, 2, 3, 4] && 'a' in self.m && !has(self.unset)",
  ])("%s", (source) => expect(answer(source)).toBe(true));

  test.each([
    [
      "'%e|%f|%s|%s|%x|%.2f'.format([1500.0, 1234567.891, [1.5], {'a': 'b'}, 'hi', 2.675])",
      '1.500000×10⁰³|1,234,567.891000|[1.500000]|{"a":"b"}|6869|2.67',
    ],
    ["string(1e6)", "1e+06"],
    ["string(timestamp('2020-01-01T00:00:00.10+02:00'))", "2020-01-01T00:00:00.1+02:00"],
    ["9223372036854775807 + self.n", "integer overflow"],
    ["uint(-self.n)", "unsigned integer overflow"],
    ["self.n / 0", "division by zero"],
    ["self.unset", "no such key: unset"],
    ["self.l[5]", "index out of bounds: 5"],
    ["self.x > 1", "no such overload"],
    ["dyn(self.n).lowerAscii()", "no such overload: lowerAscii(int)"],
    ["int(self.s)", "type conversion error from 'string' to 'int'"],
    ["self.?unset.value()", "optional.none() dereference"],
    ["self.s.matches(self.s + '(')", "error parsing regexp: missing closing ): `abc(`"],
    ["timestamp(0).getHours(self.s)", "unknown time zone abc"],
  ])("%s gives %s", (source, expected) => expect(answer(source)).toBe(expected));
});

describe("refusals", () => {
  test("show the line, with a caret", () => {
    expect(answer("true &&\n\tself.z")).toBe("ERROR: <input>:2:6: undefined field 'z'\n |  self.z\n | .....^");
  });

  test.each([
    ["(self.n > 1", "1:12: Syntax error: missing ')' at '<EOF>'"],
    [
      "self.n = 1",
      "1:8: Syntax error: token recognition error at: '= '\n1:10: Syntax error: extraneous input '1' expecting <EOF>",
    ],
    ["[1, 2", "1:6: Syntax error: mismatched input '<EOF>' expecting {']', ','}"],
    ["has(self)", "1:5: invalid argument to has() macro"],
    ["9223372036854775808", "1:1: invalid int literal"],
    ["self.n == 3.0", "1:8: found no matching overload for '_==_' applied to '(int, double)'"],
    ["self.s.size(1)", "1:12: found no matching overload for 'size' applied to 'string.(int)'"],
    ["self.l.filter(x, x)", "1:14: found no matching overload for '_?_:_' applied to '(int, list(int), list(int))'"],
    ["self.foo(1)", "1:9: undeclared reference to 'foo' (in container '')"],
    ["[1, 'a']", "1:5: expected type 'int' but found 'string'"],
    ["self.s.matches('(')", "1:16: invalid matches argument"],
    ["duration('1d')", "1:10: invalid duration argument"],
    ["'%s'.format([self.s, 1])", "1:12: too many arguments supplied to string.format (expected 1, got 2)"],
  ])("%s", (source, expected) => expect(headings(source)).toBe(expected));

  test("a constant that cannot be computed fails the plan", () => {
    expect(evaluate("int('x')")).toMatchObject({
      stage: "plan",
      error: "type conversion error from 'string' to 'int'",
    });
  });
});

describe("limits", () => {
  test("the meter stops a quadratic rule between 997 and 998 items", () => {
    const over = (length) => evaluate("self.l.all(x, x in self.l)", { self: { l: Array(length).fill(0) } });
    expect(over(997).cost).toBe(997 * (997 + 6) + 3);
    expect(over(998)).toMatchObject({ outcome: "overLimit", error: "operation cancelled: actual cost limit exceeded" });
  });

  test.each([
    ["parentheses", `${"(".repeat(40_000)}1${")".repeat(40_000)}`, "expression recursion limit exceeded: 250"],
    ["sums", `1${"+1".repeat(40_000)}`, "max recursion depth exceeded"],
    ["length", " ".repeat(100_001), "expression code point size exceeds limit"],
    ["types", `[1]${".map(a, {a: a})".repeat(60)}`, "type size exceeds limit"],
    ["free work", `[1]${".map(a, dyn([a, a]))".repeat(60)}.all(a, a == a)`, "operation interrupted"],
  ])("of %s", (_, source, error) => expect(answer(source)).toContain(error), 30_000);

  test.each([
    ["self.n in [1, 2, 3]", 2],
    ["has(self.m.a)", 2],
    ["self.l.exists_one(x, x == 2)", 12],
    ["self.unset == 'a' || true", 3],
  ])("%s costs %i", (source, cost) => expect(evaluate(source).cost).toBe(cost));

  test("a long chain is not deep", () => {
    expect(answer(`true${"&&true".repeat(5000)}`)).toBe(true);
    expect(answer(`${"!".repeat(50_001)}true`)).toBe(false);
  });
});

describe("fuzz", () => {
  const SEEDED = { seed: 4, numRuns: 2000 };

  test("any run of tokens is refused with a position or evaluated", () => {
    const token = fc.constantFrom(
      ...String.raw`self .l .x .? .all( .map( has( size( x , ( ) [ ] { } ? : ! - + == && || in 1 2u .5 'a' b' " \ null é`.split(
        " ",
      ),
    );
    fc.assert(
      fc.property(fc.array(token, { maxLength: 9 }), (tokens) => {
        const result = evaluate(tokens.join(" "));
        expect(result.stage === "check" ? result.error : result.outcome).toMatch(
          /^(ERROR: <input>:1:\d+: |value$|error$)/,
        );
      }),
      SEEDED,
    );
  });

  test("int arithmetic is exact, or overflows", () => {
    const int = fc.oneof(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), fc.bigInt(-9n, 9n));
    fc.assert(
      fc.property(int, int, int, (a, b, c) => {
        const fits = [b * c, a - b * c].every((step) => BigInt.asIntN(64, step) === step);
        expect(evaluate(`${a} - ${b} * ${c}`)).toMatchObject(
          fits ? { value: a - b * c } : { error: "integer overflow" },
        );
      }),
      SEEDED,
    );
  });

  test("durations and timestamps survive being written and read", () => {
    fc.assert(
      fc.property(fc.bigInt(-(2n ** 62n), 2n ** 62n), (nanos) => {
        const span = `duration('${nanos}ns')`;
        expect(
          answer(
            `duration(string(${span})) == ${span} && timestamp(string(timestamp(0) + ${span})) - timestamp(0) == ${span}`,
          ),
        ).toBe(true);
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });
});
