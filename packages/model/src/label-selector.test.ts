import fc from "fast-check";
import { expect, test } from "vitest";
import { ApiError, formatSelector, parseLabelSelector, selects } from "./index.ts";

const key = fc.constantFrom("app", "in", "example.com/tier", "constructor");
const value = fc.constantFrom("", "web", "notin", "7", "12");
const requirement = fc.oneof(
  fc.record({ key, operator: fc.constantFrom("In", "NotIn"), values: fc.array(value, { minLength: 1, maxLength: 3 }) }),
  fc.record({ key, operator: fc.constantFrom("Exists", "DoesNotExist") }),
  fc.record({ key, operator: fc.constantFrom("Gt", "Lt"), values: fc.constant(["10"]) }),
);
const labels = fc.dictionary(key, value);
const selector = fc.record({
  matchLabels: fc.dictionary(key, value, { maxKeys: 1 }),
  matchExpressions: fc.array(requirement, { maxLength: 2 }),
});

test.each([
  ["", true],
  ["app=web", true],
  ["app == db", false],
  ["tier!=db", true],
  ["app in (db, web)", true],
  ["app notin (web)", false],
  ["app,!tier", true],
  ["app,tier", false],
  ["empty=", true],
  ["empty in ()", true],
  ["size>9", true],
  ["size<9", false],
  ["app>1", false],
  ["constructor", false],
])("%j selects a web pod: %s", (text, expected) => {
  expect(selects(parseLabelSelector(text), { app: "web", size: "10", empty: "" })).toBe(expected);
});

test.each([
  ["a,", "found '', expected: identifier after ','"],
  ["=b", "found '=', expected: !, identifier, or 'end of string'"],
  ["!a=b", "found '=', expected: ',' or 'end of string'"],
  ["a b", "unable to parse requirement: found 'b', expected: in, notin, =, ==, !=, gt, lt"],
  ["a in b", "unable to parse requirement: found 'b' expected: '('"],
  ["a in (b", "unable to parse requirement: found '', expected: ',' or ')'"],
  ["a>99999999999999999999", "the value must be an integer"],
  ["a in (z_,b_)", 'unable to parse requirement: [values[0][a]: Invalid value: "b_"'],
  ["a\u00a0b", String.raw`<nil>: Invalid value: "a\u00a0b"`],
])("%j is refused", (text, message) => {
  expect(() => parseLabelSelector(text)).toThrow(message);
});

test("a selector is printed in the order of its keys", () => {
  const matchExpressions = [{ key: "a", operator: "NotIn", values: ["y", "x"] }];
  expect(formatSelector({ matchLabels: { b: "1" }, matchExpressions })).toBe("a notin (x,y),b=1");
});

test("a selector that is printed and read again selects the same", () => {
  const property = fc.property(selector, labels, (written, given) => {
    expect(selects(parseLabelSelector(formatSelector(written)), given)).toBe(selects(written, given));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("any text is a selector that prints stably, or a bad request", () => {
  const unit = fc.constantFrom(..."a1 ,()!=<>/_é\0".split(""), " in ", " notin ");
  const property = fc.property(fc.string({ unit }), (text) => {
    let printed;
    try {
      printed = formatSelector(parseLabelSelector(text));
    } catch (error) {
      return ApiError.is(error, "BadRequest");
    }
    return formatSelector(parseLabelSelector(printed)) === printed;
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
