import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { A_CHECK, configMap, fails, folderWith, isRefused, passes, runAll, steps, WEB } from "../../test/harness.ts";

describe("nothing passes by saying nothing: an error is", () => {
  test.each([
    ["at the top", "sede: 2\n" + steps(A_CHECK), 1, "seed"],
    ["in a step", steps(A_CHECK, "expcet: {kind: Node}"), 3, "expect"],
    ["in a check", steps("expect: {kind: Node, cuont: 1}"), 2, "count"],
    ["in place of one that is needed", steps("expect: {knid: Node}"), 2, "kind"],
    ["in a list of checks", steps("expect:\n    - kind: Node\n    - kind: Node\n      macth: {}"), 5, "match"],
    ["in a problem check", steps("expect: {problem: invalid, stie: job.pod}"), 2, "site"],
    ["in a count", steps("expect: {kind: Node, count: {mni: 1}}"), 2, "min"],
    ["in a write", steps("delete: {kind: Node, limt: 1}", A_CHECK), 2, "limit"],
    ["in fails", steps(`{${WEB}, fails: {cod: 1}}`), 2, "code"],
    ["in a cluster", "clusters: {a: {node: 1}}\n" + steps(A_CHECK), 1, "nodes"],
    ["in a pod rule", "pods: [{runfor: 1s}]\n" + steps(A_CHECK), 1, "runFor"],
  ])("an unknown key %s", async (_, text, line, meant) => {
    expect((await isRefused(text, new RegExp(`^unknown key "\\w+"; did you mean "${meant}"`))).line).toBe(line);
  });

  test.each([
    "expect: {kind: Deploymnet, count: 0}",
    "always: {kind: Deploymnet, count: 0}",
    "{delete: {kind: Deploymnet, name: a}, fails: {code: 404}}",
    "{apply: {apiVersion: apps/v1, kind: Deploymnet}, fails: {code: 404}}",
  ])("an unknown kind: %s", (step) => isRefused(steps(step), 'unknown kind "Deploymnet"; did you mean "Deployment"?'));

  test.each(["expect: {kind: Pod, cluster: mian, count: 0}", "{advance: 1s, cluster: mian}"])(
    "an unknown cluster: %s",
    (step) => isRefused(steps(step, A_CHECK), 'unknown cluster "mian"; did you mean "main"?'),
  );

  test.each([
    "disable: [replicasets]\n" + steps(A_CHECK),
    steps("expect: {kind: Pod, changes: create, by: replicasets, count: 0}"),
  ])("an unknown controller: %j", (text) =>
    isRefused(text, 'unknown controller "replicasets"; did you mean "replicaset"?'),
  );

  test.each([
    "naming: {job.pods: upstream}\n" + steps(A_CHECK),
    steps("naming: {job.pods: upstream}", A_CHECK),
    steps("expect: {problem: invalid, site: job.pods, count: 0}"),
  ])("an unknown site: %j", (text) => isRefused(text, 'unknown name site "job.pods"; did you mean "job.pod"?'));

  test("an unknown scheme", () =>
    isRefused("naming: {job.pod: upstraem}\n" + steps(A_CHECK), 'did you mean "upstream"?'));

  test("an unknown setting", () =>
    isRefused(
      "settings: {replicaset.expectation: false}\n" + steps(A_CHECK),
      'did you mean "replicaset.expectations"?',
    ));

  test("a match field that the schema lacks, though nothing is selected", async () => {
    const text = steps(
      "expect:\n      kind: Pod\n      count: 0\n      match:\n        status:\n          phaze: null",
    );
    expect((await isRefused(text, 'Pod.status: unknown field "phaze"; did you mean "phase"?')).line).toBe(7);
  });

  test("a where field that the schema lacks", () =>
    isRefused(
      steps("expect: {kind: Pod, count: 0, where: {spec: {containers: [{imag: a}]}}}"),
      'did you mean "image"?',
    ));

  test.each([steps(WEB), "steps: []"])("a scenario without a check or fails: %j", (text) =>
    isRefused(text, "the scenario checks nothing"),
  );

  test.each([
    "always: {kind: Pod}",
    "always: {kind: Pod, match: {}}",
    "always: {problem: invalid}",
    "expect: {kind: Pod, count: {}}",
    "expect: {kind: Pod, count: {min: 0}}",
    "expect: {problem: invalid, count: {min: 0}}",
  ])("a check that cannot fail: %s", (step) => isRefused(steps(step), "says nothing"));

  test("a file with no scenario", async () => {
    const folder = folderWith({ "empty.yaml": "# nothing\n", "manifest.yaml": configMap("c") });
    expect(await runAll(folder)).toEqual([]);
    for (const name of ["empty.yaml", "manifest.yaml", "missing.yaml"])
      expect(await runAll(join(folder, name))).toMatchObject([{ status: "error" }]);
  });
});

describe("nothing passes by saying nothing: a failure is", () => {
  test.each([
    "delete: {kind: Pod, selector: app=db}",
    "patch: {kind: Pod, where: {status: {phase: Failed}}, merge: {}}",
    "scale: {kind: deploy, name: db, replicas: 1}",
  ])("a write that selects nothing: %s", (step) => fails(steps(WEB, step, A_CHECK), /^there is no /));

  test("a missing snapshot", () => fails(steps("snapshot: names.txt"), "does not exist; run with --update"));

  test("an always whose match never met an object", async () => {
    const text = steps("always: {kind: Pod, selector: app=db, match: {spec: {restartPolicy: Always}}}", WEB);
    expect((await fails(text, "never met a Pod with app=db")).line).toBe(2);
  });
});

describe("a check that may hold by looking in the wrong place", () => {
  const SHOP = "apply: {apiVersion: v1, kind: Namespace, metadata: {name: shop}}";
  const warningsOf = async (...lines) => (await passes(steps(...lines))).warnings;

  test.each([
    ["expect: {kind: Pod, namespace: shpo, count: 0}", 'the namespace "shpo", which never existed'],
    ["always: {kind: Pod, namespace: shpo, count: 0}", 'the namespace "shpo", which never existed'],
    ['expect: {kind: Pod, name: "web-*", count: 0}', "a pattern goes in `names`"],
    ["always: {kind: Pod, selector: app=wbe, count: {max: 3}}", "never met a Pod with app=wbe in default"],
  ])("is warned of: %s", async (step, message) => {
    expect(await warningsOf(step, SHOP, WEB)).toEqual([
      { object: expect.stringMatching(/scenario.yaml:2$/), message: expect.stringContaining(message), count: 1 },
    ]);
  });

  test("is not one whose namespace or objects come and go", async () => {
    const none = "expect: {kind: Pod, namespace: shop, count: 0}";
    const ceilings = "always: [{kind: Pod, count: {max: 3}}, {kind: Job, count: {max: 0}}]";
    expect(await warningsOf(none, ceilings, SHOP, WEB, "delete: {kind: ns, name: shop}", none)).toEqual([]);
  });
});

test.each([
  ["expect: {kind: Pod, selector: {app: web}}", "write it as for kubectl -l: app=web"],
  ["expect: {kind: Pod, match: {status.phase: Running}}", 'write "status.phase" as status: {phase: ...}'],
  ["apply: {apiVersion: kustomize.config.k8s.io/v1beta1, kind: Kustomization}", "`kubectl kustomize`"],
  ["apply: {kind: Kustomization}", "`kubectl kustomize`"],
])("a habit from another tool is told the way here: %s", (step, advice) => isRefused(steps(step, A_CHECK), advice));
