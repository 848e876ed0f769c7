import { describe, expect, test } from "vitest";
import { A_CHECK, configMap, deployment, fails, isRefused, passes, run, steps, WEB } from "../../test/harness.ts";

const SLOW = "pods: [{startAfter: 30s}]\n";
const RUNNING = "kind: Pod, match: {status: {phase: Running}}";

describe("a check of three running pods", () => {
  test.each([
    ...["Pod", "pod", "pods", "po", "deployments.apps", "deployments.v1.apps"].map((kind) => `kind: ${kind}`),
    "kind: Pod, count: 3",
    "kind: Pod, count: {min: 3}",
    "kind: Pod, count: {max: 3}",
    "kind: Job, count: {max: 1}",
    "kind: Job, names: []",
    'kind: Pod, selector: "app in (web, db),!tier", count: 3',
    "kind: Pod, namespace: kube-system, count: 0",
    'kind: deploy, namespace: "*", name: web, count: 1',
    "kind: Pod, where: {spec: {nodeName: node-1}}, count: 1",
    'kind: Node, names: ["*", "node-?", node-1]',
    "kind: Pod, match: {status: {conditions: [{type: Ready, status: 'True'}, {type: Initialized}]}}",
    "kind: Pod, match: {metadata: {finalizers: [], deletionTimestamp: null}}",
    "kind: Pod, match: {metadata: {creationTimestamp: 2026-01-01T01:00:00+01:00}}",
    "kind: deploy, match: {status: {unavailableReplicas: 0}, spec: {paused: false}}",
    "kind: Node, match: {status: {capacity: {cpu: 64000m, pods: 110}}}",
    "kind: Pod, changes: create, by: replicaset, count: 3",
    "kind: Pod, changes: create, by: scenario, count: 0",
    "kind: Pod, changes: create, match: {spec: {nodeName: null}}",
    "kind: Pod, changes: update, where: {status: {phase: Running}}, count: 3",
    "kind: Node, changes: create, by: setup, names: [node-1, node-2, node-3]",
    "problem: collision, count: 0",
  ])("holds: {%s}", (check) => passes(steps(WEB, `expect: {${check}}`)));

  test.each([
    ["kind: Job", "expected at least 1 Job in default, found none"],
    ["kind: Job, match: {spec: {suspend: false}}", "found none"],
    ["kind: Pod, count: 2", "expected 2 Pod in default, found 3: web-"],
    ["kind: Pod, count: {max: 2}", "expected at most 2"],
    ["kind: Pod, count: {min: 4, max: 6}", "expected 4 to 6"],
    ['kind: Pod, names: ["web-*"]', "the names of Pod in default differ"],
    ['kind: Node, names: [node-1, node-1, "*"]', "differ"],
    ["kind: Pod, match: {spec: {nodeName: node-1}}", "2 of 3 Pod in default do not match"],
    ["kind: Pod, match: {spec: {containers: []}}", "do not match"],
    ["kind: Pod, match: {spec: {containers: [{name: nginx}, {image: nginx}]}}", "do not match"],
    ["kind: deploy, match: {status: {readyReplicas: 0}}", "does not match"],
    ["kind: Pod, match: {spec: {dnsConfig: {}}}", "do not match"],
    ["kind: Pod, match: {spec: {os: {name: ''}}}", "do not match"],
    ["kind: Pod, changes: delete", "expected at least 1 delete of Pod in default, found none"],
    ["problem: collision", "expected at least 1 collision problem, found none"],
  ])("does not hold: {%s}", (check, message) => fails(steps(WEB, `expect: {${check}}`), message));

  test.each([
    ["{spec: {nodeName: 1}}", "is text, so it can never be 1; put it in quotes"],
    ["{spec: {containers: {name: nginx}}}", "is a list, so it can never be a mapping"],
    ["{status: Running}", 'is a mapping, so it can never be "Running"'],
  ])("can never hold: match: %s", (match, message) =>
    isRefused(steps(WEB, `expect: {kind: Pod, match: ${match}}`), message),
  );
});

test("a delete counts for whoever asked for it, and for the kubelet that carried it out", () =>
  passes(
    steps(
      WEB,
      "scale: {kind: deploy, replicas: 1}",
      "delete: {kind: Pod}",
      "expect: {kind: Pod, changes: delete, by: replicaset, count: 2}",
      "expect: {kind: Pod, changes: delete, by: scenario, count: 1}",
      "expect: {kind: Pod, changes: delete, by: lifecycle.kubelet, count: 3}",
    ),
  ));

describe("within", () => {
  const timeAfter = async (...lines) => (await run(SLOW + steps(WEB, ...lines, "expect: {kind: Job}"))).failure;

  test.each([
    [`{${RUNNING}, within: 1h}`, "00:00:30"],
    [`{${RUNNING}, within: 30s}`, "00:00:30"],
    [`[{${RUNNING}}, {kind: Node, within: 1h}]`, "00:00:30"],
    [`[{${RUNNING}, within: 1m}, {kind: Node, within: 1s}]`, "00:00:30"],
    ["{kind: Pod, changes: update, where: {status: {phase: Running}}, count: 3, within: 1m}", "00:00:30"],
    ["{kind: Pod, within: 1h}", "00:00:00"],
  ])("%s stops at %s", async (check, time) => {
    expect(await timeAfter(`expect: ${check}`)).toMatchObject({ step: 3, time: `2026-01-01T${time}Z` });
  });

  test("gives up at its end", async () => {
    expect(await timeAfter(`expect: {${RUNNING}, within: 29s}`)).toMatchObject({
      message: "3 of 3 Pod in default do not match after waiting 29s",
      time: "2026-01-01T00:00:29Z",
    });
  });

  test("is not stretched by another check's", () =>
    fails(SLOW + steps(WEB, `expect: [{${RUNNING}, within: 5s}, {kind: Node, within: 1h}]`), "after waiting 5s"));

  test("is the only way for a check to move time", () =>
    fails(SLOW + steps(WEB, `expect: {${RUNNING}}`), "do not match"));
});

describe("always", () => {
  const ROLL = "patch: {kind: deploy, merge: {spec: {template: {metadata: {annotations: {round: two}}}}}}";

  test("holds through a rollout", () => passes(steps(WEB, "always: {kind: Pod, count: {min: 3}}", ROLL)));

  test("sees what is gone again before the world settles", async () => {
    const failure = await fails(
      steps(WEB, "always: {kind: Pod, count: {max: 3}}", ROLL),
      /^always is broken after the create of Pod default\/web-\S+ by replicaset: expected at most 3/,
    );
    expect(failure).toMatchObject({ line: 3, step: 3 });
  });

  test("must hold at once", () => fails(steps(WEB, "always: {kind: Pod, count: 0}"), "always is broken: expected 0"));

  test("matches objects that come later", () => fails(steps(`always: {${RUNNING}}`, WEB), "does not match"));

  test("follows objects into and out of a selection", () =>
    fails(
      steps(
        `apply: ${configMap("c", "data: {k: a}")}`,
        "always: {kind: cm, where: {data: {k: a}}, names: [c]}",
        "patch: {kind: cm, name: c, merge: {data: {k: b}}}",
      ),
      "after the update of ConfigMap default/c by scenario",
    ));

  test("counts changes", () =>
    fails(steps(WEB, "always: {kind: Pod, changes: create, count: {max: 3}}", ROLL), "found 4"));

  test("tells when it broke, not when the step ended", async () => {
    const text = SLOW + steps("always: {kind: Pod, where: {status: {phase: Running}}, count: 0}", WEB, "advance: 1h");
    expect((await fails(text, "always is broken")).time).toBe("2026-01-01T00:00:30Z");
  });
});

describe("a name problem", () => {
  // Both names are cut to the same length to make room for the same hash.
  const twin = (end) => deployment("web", 0).replace("{name: web}", `{name: ${"a".repeat(250)}${end}}`);
  const files = { "web.yaml": `${twin("x")}---\n${twin("z")}` };

  test("fails a scenario that does not expect it", () =>
    fails(steps(WEB, A_CHECK), "add the check {problem: collision, site: deployment.replicaset}", files));

  test("is expected by a check that selects it", () =>
    passes(steps(WEB, 'expect: {problem: collision, site: deployment.replicaset, name: "aaa*", count: 1}'), files));

  test("is not expected by a check of another site", () =>
    fails(steps(WEB, "expect: {problem: collision, site: job.pod, count: 0}"), "no check expects", files));

  test("breaks an always", () =>
    fails(steps("always: {problem: collision, count: 0}", WEB), "always is broken", files));
});

describe("a failure", () => {
  test("has file, line, seed, virtual time, a diff and the last changes", async () => {
    const { failure, seed } = await run(`# A comment.
seed: 7
steps:
  - apply: web.yaml
  - advance: 90s
  - note: all are up
    expect:
      - {kind: Pod}

      - kind: Deployment
        match: {status: {replicas: 3, readyReplicas: 4}}
`);
    expect(seed).toBe(7);
    expect(failure).toMatchObject({
      file: expect.stringMatching(/scenario\.yaml$/),
      line: 10,
      step: 3,
      note: "all are up",
      time: "2026-01-01T00:01:30Z",
      closest: "Deployment default/web",
      differences: [{ path: "status.readyReplicas", expected: 4, actual: 3 }],
    });
    expect(failure.changes.at(-1)).toMatchObject({ object: "Deployment default/web", writer: "deployment" });
  });

  test("shows the object that came closest to being selected, and its warnings", async () => {
    const text =
      "clusters: {main: {nodes: 0}}\n" + steps(WEB, "expect: {kind: Pod, where: {status: {phase: Running}}}");
    const { closest, differences, warnings } = await fails(text, "found none");
    expect(differences).toEqual([{ path: "status.phase", expected: "Running", actual: "Pending" }]);
    expect(warnings).toEqual([expect.stringContaining(`${closest.split("/")[1]}: FailedScheduling`)]);
  });

  test("compares a list item with its namesake", async () => {
    const check = "expect: {kind: Pod, match: {status: {conditions: [{type: Ready, status: 'False'}]}}}";
    const { differences } = await fails(steps(WEB, check), "do not match");
    expect(differences).toEqual([{ path: "status.conditions[0].status", expected: "False", actual: "True" }]);
  });

  test("lists the names that are missing and those that are spare", async () => {
    const { lines } = await fails(steps("expect: {kind: Node, names: [node-1, node-2, node-9]}"), "differ");
    expect(lines).toEqual(["- node-9", "+ node-3"]);
  });
});
