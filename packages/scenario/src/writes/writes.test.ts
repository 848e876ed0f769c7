import { describe, expect, test } from "vitest";
import { A_CHECK, configMap, deployment, fails, isRefused, passes, steps, WEB } from "../../test/harness.ts";

describe("apply and create", () => {
  test("take an object, a file, a folder or a list of these, in order", () =>
    passes(
      steps(
        `create: [{apiVersion: v1, kind: Namespace, metadata: {name: shop}}, more, ${configMap("c", "", "namespace: shop")}]`,
        "expect: {kind: cm, namespace: shop, names: [a, b, c, kube-root-ca.crt]}",
      ),
      {
        "more/a.yml": configMap("a", "", "namespace: shop"),
        "more/b.json": '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"b","namespace":"shop"}}',
        "more/notes.txt": "not a manifest",
        "more/deeper.yaml/d.yaml": configMap("d", "", "namespace: shop"),
      },
    ));

  test("apply removes what it set before, and keeps what others set", () =>
    passes(
      steps(
        `apply: ${configMap("c", "data: {kept: a, dropped: b}")}`,
        "patch: {kind: cm, name: c, merge: {data: {foreign: c}}}",
        `apply: ${configMap("c", "data: {kept: z}")}`,
        "expect: {kind: cm, name: c, match: {data: {kept: z, dropped: null, foreign: c}}}",
      ),
    ));

  test("applying the same again changes nothing", () =>
    passes(steps(WEB, WEB, "expect: {kind: deploy, changes: update, by: scenario, count: 0}")));

  test("create refuses what exists", () =>
    fails(steps(WEB, "create: web.yaml", A_CHECK), "Deployment web was refused (409 AlreadyExists)"));

  test("only create takes a generateName", async () => {
    const object = "{apiVersion: v1, kind: ConfigMap, metadata: {generateName: c-}}";
    await passes(steps(`create: ${object}`, 'expect: {kind: cm, names: ["c-?????", kube-root-ca.crt]}'));
    await isRefused(steps(`apply: ${object}`, A_CHECK), "use `create` for a generateName");
  });

  test("an unknown field is refused at its line in the manifest", async () => {
    const failure = await fails(steps(WEB, A_CHECK), /unknown field "spec.replica".*did you mean "replicas"/, {
      "web.yaml": deployment("web").replace("replicas", "replica"),
    });
    expect(failure).toMatchObject({ file: expect.stringMatching(/web\.yaml$/), line: 5, step: 1 });
  });

  test("a second apply with an unknown field is refused without quoting the whole object", () =>
    fails(
      steps(WEB, "apply: next.yaml", A_CHECK),
      /Invalid\): strict decoding error: unknown field "spec.replica"; did you/,
      {
        "next.yaml": deployment("web").replace("replicas", "replica"),
      },
    ));

  test("an invalid value is refused at its line", async () => {
    const failure = await fails(steps(WEB, A_CHECK), "422 Invalid", { "web.yaml": deployment("web", -1) });
    expect(failure.line).toBe(5);
  });

  test("a namespace that is not text does not become the default one", () =>
    isRefused(steps(`apply: ${configMap("c", "", "namespace: no")}`, A_CHECK), "namespace must be text, not false"));
});

describe("patch, scale and delete", () => {
  const containers = (names) => `expect: {kind: deploy, match: {spec: {template: {spec: {containers: [${names}]}}}}}`;
  const SIDECAR = "{spec: {template: {spec: {containers: [{name: side, image: side}]}}}}";

  test("a strategic patch merges a list", () =>
    passes(steps(WEB, `patch: {kind: deploy, strategic: ${SIDECAR}}`, containers("{name: nginx}, {name: side}"))));

  test("a merge patch replaces a list", () =>
    fails(steps(WEB, `patch: {kind: deploy, merge: ${SIDECAR}}`, containers("{name: nginx}")), "does not match"));

  test("a JSON patch", () =>
    passes(
      steps(
        WEB,
        "patch: {kind: deploy, json: [{op: replace, path: /spec/replicas, value: 1}]}",
        "expect: {kind: po, count: 1}",
      ),
    ));

  test("status changes only through its subresource", () =>
    passes(
      "disable: [deployment]\n" +
        steps(
          WEB,
          "patch: {kind: deploy, merge: {status: {replicas: 7}}}",
          "expect: {kind: deploy, match: {status: {replicas: 0}}}",
          "patch: {kind: deploy, subresource: status, merge: {status: {replicas: 7}}}",
          "expect: {kind: deploy, match: {status: {replicas: 7}}}",
        ),
    ));

  test("a patch of an unknown field warns", async () => {
    const { warnings } = await passes(steps(WEB, "patch: {kind: deploy, merge: {spec: {replica: 1}}}", A_CHECK));
    expect(warnings).toEqual([{ object: "Deployment default/web", message: 'unknown field "spec.replica"', count: 1 }]);
  });

  test("scale", () =>
    passes(steps(WEB, "scale: {kind: deploy, name: web, replicas: 5}", "expect: {kind: po, count: 5}")));

  test.each([
    ["", 0],
    ["cascade: foreground", 0],
    ["cascade: orphan", 3],
  ])("delete with %j leaves %i pods", (cascade, pods) =>
    passes(
      steps(
        WEB,
        `delete: {kind: deploy, ${cascade}}`,
        `expect: [{kind: deploy, count: 0}, {kind: po, count: ${pods}}]`,
      ),
    ),
  );

  test("limit takes the first by name, in whichever namespace", () =>
    passes(
      steps(
        `apply: [${configMap("c")}, ${configMap("b")}, ${configMap("a", "", "namespace: kube-system")}]`,
        'delete: {kind: cm, namespace: "*", limit: 2}',
        'expect: {kind: cm, namespace: "*", changes: delete, names: [a, b]}',
      ),
    ));

  test("where narrows a write", () =>
    passes(
      steps(
        `apply: [${configMap("a", "data: {k: old}")}, ${configMap("b", "data: {k: new}")}]`,
        "delete: {kind: cm, where: {data: {k: old}}}",
        "expect: {kind: cm, names: [b, kube-root-ca.crt]}",
      ),
    ));
});

describe("fails", () => {
  const negative = (refusal) => steps(WEB, `{scale: {kind: deploy, replicas: -1}, fails: ${refusal}}`);

  test.each(["{code: 422}", "{reason: Invalid}", "{message: replicas}", "{code: 422, message: [replicas, greater]}"])(
    "holds for %s",
    (refusal) => passes(negative(refusal)),
  );

  test.each([
    ["{code: 409, reason: Invalid}", "code"],
    ["{reason: Conflict}", "reason"],
    ["{message: [replicas, smaller]}", "message"],
  ])("does not hold for %s", async (refusal, path) => {
    const { differences } = await fails(negative(refusal), "but not as expected");
    expect(differences).toMatchObject([{ path }]);
  });

  test("does not hold if the write is accepted", () =>
    fails(steps(`{${WEB}, fails: {code: 422}}`), "expected a refusal, but Deployment web was accepted"));

  test("can be about a name that does not exist", () =>
    passes(steps("{delete: {kind: Pod, name: ghost}, fails: {reason: NotFound}}")));

  test("is not met by selecting nothing", () =>
    fails(steps("{delete: {kind: Pod, selector: app=ghost}, fails: {code: 404}}"), "there is no Pod with app=ghost"));

  test("keeps the writes before the refusal, and sends none after it", () =>
    passes(
      steps(
        `{apply: [${configMap("a")}, ${configMap("B")}, ${configMap("c")}], fails: {code: 422}}`,
        "expect: {kind: cm, names: [a, kube-root-ca.crt]}",
      ),
    ));
});
