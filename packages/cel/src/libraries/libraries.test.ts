import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compile, fromJson, kubernetesLibraries, types } from "../index.ts";
// Each expression, with what a Kubernetes 1.34.3 API server made of it as a rule: true, false or its error.
import recorded from "./recorded.json" with { type: "json" };

function evaluate(source, self = null) {
  const compiled = compile(source, { variables: { self: types.dyn }, functions: kubernetesLibraries });
  return compiled.ok ? compiled.program.evaluate({ self: fromJson(self) }) : compiled;
}

function answer(source, self = null) {
  const result = evaluate(source, self);
  return "error" in result ? result.error.split("\n")[0] : result.value;
}

test.each(recorded)("%s", (source, expected) => expect(answer(source)).toBe(expected));

const hundred = "a".repeat(100);

test.each([
  ["self.isSorted()", [1, 2, 3], 3],
  ["self.max()", [hundred, "short"], 10],
  ["sets.contains(self, self)", [1, 2, 3], 1 + 10],
  ["sets.equivalent(self, self)", [1, 2, 3], 1 + 19],
  ["self.find('[0-9]+')", hundred, 11 * 2],
  ["isURL(self)", hundred, 1],
  ["url(self)", `/${hundred}`, 11],
  ["isQuantity(self)", hundred, 10],
  ["isIP(self)", hundred, 10],
  ["isSemver(self)", hundred, 10],
  ["ip.isCanonical(self)", "10.20.30.40", 3],
  ["cidr('::/128').containsIP(self)", "::1", 1 + 4 + 1],
  ["cidr('::/128').containsCIDR(self)", "::1/128", 1 + 7 + 1],
  ["format.dns1123Label().validate(self)", hundred, 1 + 11 * 8],
])("%s has its price, beside 1 for self", (source, self, cost) => expect(evaluate(source, self).cost).toBe(cost + 1));

describe("whatever the text", () => {
  const textOf = (pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(""));
  const holds = (arbitrary, source) =>
    fc.assert(
      fc.property(arbitrary, (self) => answer(source, self) === true),
      { seed: 1, numRuns: 200 },
    );

  test.each([
    ["isIP", "ip", ["1", "0", ".", ":", "::", "f", "%", "1.2.3.4"]],
    ["isCIDR", "cidr", ["1", "0", "/", ":", "::", "/8", "1.2.3.4"]],
    ["isQuantity", "quantity", ["1", "0", ".", "e", "Ki", "m", "-", "999"]],
    ["isSemver", "semver", ["1", "0", ".", "-", "+", "a", "1.2.3"]],
    ["isURL", "url", ["a", ":", "/", "//", "%", "%41", "[", "]", "@", "?", "é", "\ud800"]],
  ])("%s says whether %s can read it", (tests, parses, pieces) => {
    const agrees = (self) =>
      (answer(`${parses}(self) == ${parses}(self)`, self) === true) === answer(`${tests}(self)`, self);
    // To isURL, as to the API server's, `//%41` is a path, and to url() a malformed host.
    const texts = textOf(pieces).filter((text) => !text.startsWith("//"));
    fc.assert(fc.property(texts, agrees), { seed: 1, numRuns: 200 });
  });

  test("an address is written canonically, and read back the same", () =>
    holds(
      fc.oneof(fc.ipV4(), fc.ipV6()),
      "!isIP(self) || ip.isCanonical(string(ip(self))) && ip(string(ip(self))) == ip(self)",
    ));

  test("a network contains its address, masked or not", () =>
    holds(
      fc.tuple(fc.ipV4(), fc.nat(32)).map((parts) => parts.join("/")),
      "cidr(self).masked().containsIP(cidr(self).ip()) && cidr(self).containsCIDR(cidr(self).masked())",
    ));
});
