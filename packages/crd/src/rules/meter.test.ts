import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compileRule } from "./compile-rule.ts";
import { ValueReader } from "./value-reader.ts";

// What each rule gives and costs on Kubernetes 1.34.3, found by padding it until it exceeds the limit of one call.
const { schema, value, rules } = JSON.parse(readFileSync(new URL("meter.fixture.json", import.meta.url), "utf8"));

test.each(rules)("%s costs %i", (rule, cost, result) => {
  const { program, error } = compileRule({ rule }, schema);
  expect(error).toBeUndefined();
  const evaluation = program.evaluate({ self: new ValueReader().read(value, schema) }, { costLimit: 1_000_000 });
  expect([evaluation.cost, evaluation.error ?? String(evaluation.value)]).toEqual([cost, result]);
});
