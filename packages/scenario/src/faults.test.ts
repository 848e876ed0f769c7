import { describe, test } from "vitest";
import { A_CHECK, fails, isRefused, passes, steps, WEB } from "../test/harness.ts";

const pods = (count, rest = "") => `expect: {kind: Pod, count: ${count}, ${rest}}`;
const running = (count) => pods(count, "where: {status: {phase: Running}}");
const lag = (fields) => `fault: {lag: {${fields}}}`;
const api = (fields) => `fault: {api: {${fields}}}`;

describe("a lag", () => {
  test("without a controller or a kind delays every link of the chain", () =>
    passes(steps(lag("by: 1s"), WEB, "advance: 1999ms", pods(0), "advance: 1ms", pods(3), running(0))));

  test("that overlaps another counts only if it is the longer", () =>
    passes(
      steps(
        lag("controller: replicaset, by: 1s"),
        lag("controller: replicaset, kind: rs, by: 1m"),
        WEB,
        "advance: 59s",
        pods(0),
        "heal: {lag: {controller: replicaset, kind: rs, by: 1m}}",
        pods(3),
      ),
    ));

  test("is confined by the step's cluster", () =>
    passes(
      "clusters: {a: {}, b: {}}\n" +
        steps(`{${lag("by: 1m")}, cluster: b}`, WEB, `{${WEB}, cluster: b}`, pods(3), pods(0, "cluster: b")),
    ));
});

describe("an api fault", () => {
  test("lets some requests pass, and fails so many", () =>
    passes(
      steps(
        api("verb: create, kind: Pod, after: 1, times: 2"),
        WEB,
        pods(3, "within: 1s"),
        "expect: {kind: Event, where: {reason: FailedCreate}, count: 1, match: {count: 2}}",
      ),
    ));

  test("reaches a binding only when it is asked to", () =>
    passes(
      steps(
        api("verb: create, kind: Pod, subresource: binding"),
        WEB,
        pods(3),
        running(0),
        "heal: all",
        "advance: 1s",
        running(3),
      ),
    ));

  test("loses Events only when they are named", async () => {
    await passes(steps(api("kind: Event"), WEB, running(3), "expect: {kind: Event, count: 0}"));
    await passes(
      steps(api("verb: create, controller: replicaset"), WEB, "expect: {kind: Event, where: {reason: FailedCreate}}"),
    );
  });

  test("may be set off again once it is spent", () =>
    passes(steps(api("times: 1"), WEB, api("times: 1"), "advance: 1s", "delete: {kind: Pod}", pods(3, "within: 1s"))));
});

test.each([
  [lag("controller: job, kind: Deployment, by: 1s"), "no Deployment that job watches or reads changed"],
  [lag("kind: Secret, by: 1s"), "no Secret that a controller watches or reads changed"],
  [api("verb: create, kind: Deployment"), "there were no create requests for Deployment while it lasted"],
  [api("verb: create, kind: Pod, after: 3"), "it lets 3 create requests for Pod pass, and met only 3"],
  ["fault: {crash: {controller: job, afterWrites: 1, stale: true}}", "job made 0 of the 1 writes"],
])("%s never takes effect, and says why", (fault, why) => fails(steps(fault, WEB, A_CHECK), why));

test.each([
  [lag("controller: replicasets, by: 1s"), 'unknown controller "replicasets"; did you mean "replicaset"?'],
  [lag("kind: Pdo, by: 1s"), 'unknown kind "Pdo"'],
  [lag("by: 0s"), "a lag must be longer than 0s"],
  [lag("kind: Pod"), "by"],
  [api("error: Timout"), 'unknown error "Timout"; did you mean "Timeout"?'],
  [api("verb: craete"), 'unknown verb "craete"; did you mean "create"?'],
  [api("subresource: stats"), 'unknown subresource "stats"; did you mean "status"?'],
  [api("times: 0"), "times"],
  [api("verb: get, committed: true"), "a get stores nothing"],
])("%s is refused", (step, message) => isRefused(steps(step, A_CHECK), message));

test("an Event has no subresource whose requests could fail", () =>
  fails(steps(api("kind: Event, subresource: status"), WEB, pods(3)), "never took effect"));

describe("a heal that fits no fault", () => {
  test("lists those that it could have meant", () =>
    fails(
      steps(lag("kind: Pod, by: 1m"), "heal: {lag: {by: 1m}}", A_CHECK),
      /no fault "every controller sees all changes 1m late".*\nbegun and not healed: .* changes to Pod 1m late$/,
    ));

  test.each([
    ["crash: {controller: nobody}", 'unknown controller "nobody"'],
    ["lag: {controller: nobody, by: 1s}", 'unknown controller "nobody"'],
    ["api: {kind: Nothing}", "Nothing"],
    ["partition: mars", 'unknown cluster "mars"'],
    ["nodeDown: node-9", 'unknown node "node-9"'],
  ])("is wrong input if it names what there is not: %s", (fault, message) =>
    isRefused(steps(`heal: {${fault}}`, A_CHECK), message),
  );
});
