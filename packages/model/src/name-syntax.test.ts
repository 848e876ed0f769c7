import fc from "fast-check";
import { expect, test } from "vitest";
import * as model from "./index.ts";

const long = (length) => "a".repeat(length);

const SAMPLES = {
  dnsLabel: { good: ["a", "1-a", long(63)], bad: ["", "A", "a.b", "a-", "a\n", long(64)] },
  dns1035Label: { good: ["a-1"], bad: ["1-a", long(64)] },
  dnsSubdomain: { good: ["a.b-c", long(253)], bad: ["a..b", ".a", "a_b", long(254), "a.".repeat(1_000_000)] },
  labelValue: { good: ["", "A_b.c"], bad: ["a/b", "_a", long(64)] },
  qualifiedName: { good: ["A", `example.com/${long(63)}`], bad: ["", "/a", "a/", "a/b/c", "A.com/b", long(64)] },
  pathSegment: { good: ["system:Node", "..."], bad: [".", "..", "a/b", "a%b"] },
  configKey: { good: [".env", "A_b-c"], bad: ["", ".", "..a", "a b"] },
  portName: { good: ["http-2"], bad: ["80", "a--b", "-a", "A", long(16)] },
  percentage: { good: ["0%", "250%"], bad: ["%", "5", "-5%", long(20_000)] },
};

test.each(Object.entries(SAMPLES))("%s tells good names from bad", (name, { good, bad }) => {
  const syntax = new Map(Object.entries(model)).get(name);
  expect([...good, ...bad].filter((text) => syntax(text).length === 0)).toEqual(good);
});

test("a subdomain is told why it is no label", () => {
  expect(model.dnsLabel("a.b")).toEqual(["must not contain dots"]);
});

test("length is counted in bytes", () => {
  expect(model.labelValue("é".repeat(40))).toContain("must be no more than 63 characters");
});

test("a prefix may end in a dash", () => {
  expect(model.asPrefix(model.dnsLabel, "web-")).toEqual([]);
  expect(model.asPrefix(model.dnsLabel, "-")).toHaveLength(1);
});

test("whatever a stricter syntax takes, a looser one takes too", () => {
  const ladder = [model.dns1035Label, model.dnsLabel, model.dnsSubdomain, model.qualifiedName, model.configKey];
  const property = fc.property(fc.string({ unit: fc.constantFrom(..."aZ1-._".split("")), maxLength: 5 }), (text) => {
    const takes = ladder.map((syntax) => syntax(text).length === 0);
    expect(takes).toEqual(takes.toSorted((a, b) => Number(a) - Number(b)));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
