import { test } from "vitest";
import { A_CHECK, fails, isRefused, passes, steps, WEB } from "../test/harness.ts";

const crash = (rest = "") => `{crash: {controller: replicaset, ${rest}}}`;
const pods = (count, rest = "") => `expect: {kind: Pod, count: ${count}, ${rest}}`;
const TWO_OF_THREE = crash("afterWrites: 2, down: 1m");

test("a controller dies in the middle of a reconcile, and goes on from a fresh list", () =>
  passes(
    steps(
      `fault: ${TWO_OF_THREE}`,
      WEB,
      "advance: 59s",
      pods(2),
      "advance: 1s",
      pods(3, "changes: create, by: replicaset"),
    ),
  ));

test("by default it dies at once, and is back at once", async () => {
  await passes(steps(`fault: ${crash("down: 1m")}`, WEB, pods(0), pods(3, "within: 1m")));
  await passes(steps(`fault: ${crash()}`, `fault: ${crash()}`, WEB, pods(3)));
});

test.each(["all", TWO_OF_THREE])("heal: %s starts it early, and only once", (fault) =>
  passes(steps(`fault: ${TWO_OF_THREE}`, WEB, `heal: ${fault}`, pods(3), "advance: 1h", pods(3, "changes: create"))),
);

test("a step's cluster confines it", () =>
  passes(
    "clusters: {a: {}, b: {}}\n" +
      steps(`{fault: ${crash("down: 1m")}, cluster: b}`, WEB, `{${WEB}, cluster: b}`, pods(3), pods(0, "cluster: b")),
  ));

test("one that never took effect fails", async () => {
  await fails(steps(`fault: ${crash("afterWrites: 100")}`, WEB, A_CHECK), /never took effect: .* of the 100 writes/);
  await fails(steps(`fault: ${TWO_OF_THREE}`, "heal: all", WEB, pods(3)), "made 0 of the 2 writes");
  await fails(`disable: [replicaset]\n${steps(`fault: ${crash()}`, A_CHECK)}`, "replicaset was not running");
});

test.each([
  ["fault: {crash: {controller: replicasets}}", 'unknown controller "replicasets"'],
  [`fault: ${crash("afterWrites: -1")}`, "afterWrites"],
  ["fault: {}", "exactly one of lag, crash, api, partition"],
  ["fault: {partition: main, crash: {controller: job}}", "exactly one of lag, crash, api, partition"],
  ["migrate: job.pod", 'the site "job.pod" cannot migrate'],
  ["migrate: [propagation.work, propagation.bindings]", 'unknown name site "propagation.bindings"'],
  ["migrate: propagation.work", "propagation.work can migrate only in a hub"],
])("%s is refused", (step, message) => isRefused(steps(step, A_CHECK), message));
