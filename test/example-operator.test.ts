import { join } from "node:path";
import { Explorer } from "@orrery/lab";
import { discover } from "@orrery/scenario";
import { expect, test } from "vitest";
import { CHECKOUT } from "./support/command.ts";

const RUNS = 200;

async function explore(name, options) {
  const [entry] = discover([join(CHECKOUT, `examples/operator/scenarios/${name}.yaml`)]);
  const explorer = await Explorer.of(entry, options);
  expect(explorer.undisturbed).toMatchObject({ status: "passed", warnings: [] });
  for (let run = 0; run < RUNS; run++) {
    const { failure, plan } = await explorer.run(run);
    if (failure) return explorer.replay(await explorer.shrink(plan));
  }
  return undefined;
}

const FLAWS = [
  ["stale-cache", "expected at most 3 Pod"],
  ["crash-between-writes", 'expected at least 1 Service "orders-sql"'],
  ["lost-answer", "found 2: orders-seed, orders-seed-retry"],
  ["missed-edge", 'ConfigMap "orders-config" in default does not match'],
  ["early-finalizer", "expected 0 Disk"],
];

test.each(FLAWS.flatMap(([name, message]) => [1, 2, 3].map((seed) => [name, seed, message])))(
  "%s passes a plain run, and with seed %i is found and shrunk",
  async (name, seed, message) => {
    const finding = await explore(name, { seed });
    expect(finding?.failure.message).toContain(message);
    expect(finding.plan.length).toBeLessThanOrEqual(3);
  },
);

test("the mended operator survives", async () => {
  expect((await explore("mended"))?.story).toBeUndefined();
});
