import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  A_CHECK,
  configMap,
  deployment,
  fails,
  folderWith,
  isRefused,
  passes,
  run,
  runAll,
  steps,
  WEB,
} from "../test/harness.ts";

test("time begins at start, and moves by a duration or to an instant", () =>
  passes(
    "start: 2030-05-01T00:00:00Z\n" +
      steps(
        "advance: {to: 2030-06-01T00:00:00Z}",
        "advance: 1d1h30m",
        WEB,
        "expect: {kind: Pod, match: {metadata: {creationTimestamp: 2030-06-02T01:30:00Z}}}",
      ),
  ));

test("settle: false lets the next step come before any controller", () =>
  passes(steps(`{${WEB}, settle: false}`, "expect: {kind: rs, count: 0}", "expect: {kind: Pod, count: 3}")));

test("within settles before it looks", () =>
  fails(steps(`{${WEB}, settle: false}`, "expect: {kind: rs, count: 0, within: 1s}"), "found 1"));

test("repeat fills ${i} into strings and keys, and settles after each round", () =>
  passes(
    steps(
      `{repeat: 3, apply: ${configMap("c-${i}", 'data: {"k${i}": "${i}${i}"}')}}`,
      '{repeat: 3, expect: {kind: cm, name: "c-${i}"}}',
      'expect: [{kind: cm, count: 4}, {kind: cm, name: c-2, match: {data: {k2: "22"}}}]',
      WEB,
      "{repeat: 2, delete: {kind: Pod}}",
      "expect: {kind: Pod, changes: create, count: 9}",
    ),
  ));

test("without repeat, ${i} is only text", () =>
  passes(
    steps(`apply: ${configMap("c", 'data: {k: "${i}"}')}`, 'expect: {kind: cm, where: {data: {k: "0"}}, count: 0}'),
  ));

test("steps go to the first cluster, unless the step or its target names another", async () => {
  const text = (last) =>
    "clusters: {us: {nodes: 1}, eu: }\n" +
    steps(
      "always: {kind: Pod, count: 0}",
      `{${WEB}, cluster: eu}`,
      "expect: [{kind: Node, count: 1}, {kind: Node, cluster: eu, count: 3}]",
      "{cluster: us, scale: {kind: deploy, cluster: eu, replicas: 4}}",
      `{cluster: eu, expect: {kind: Pod, changes: create, count: ${last}}}`,
    );
  await passes(text(4));
  await fails(text(5), "Pod in default of cluster eu, found 4");
});

test("disable leaves a controller out", () =>
  passes("disable: [replicaset]\n" + steps(WEB, "expect: [{kind: rs, count: 1}, {kind: Pod, count: 0}]")));

test("known settings and schemes are taken", () =>
  passes(
    "settings: {replicaset.expectations: false}\nnaming: {job.pod: upstream}\n" +
      steps("naming: {deployment.replicaset: upstream}", WEB, "expect: {kind: rs, names: [web-64c966cf88]}"),
  ));

test("the first pod rule that matches wins", () =>
  passes(
    'pods: [{image: redis}, {image: "ngin?", ready: false}, {ready: true}]\n' +
      steps(WEB, "expect: {kind: deploy, match: {status: {replicas: 3, readyReplicas: 0}}}"),
  ));

test("a run's seed overrides the scenario's", async () => {
  const names = async (top, options) =>
    (await run(top + steps(WEB, "expect: {kind: Pod, names: []}"), {}, options)).failure.lines;
  expect(await names("seed: 5\n", { seed: 1 })).toEqual(await names("", {}));
  expect(await names("seed: 5\n", {})).not.toEqual(await names("", {}));
});

describe("a snapshot", () => {
  test("is written by update, then holds, and shows what differs", async () => {
    const folder = folderWith({
      "a.yaml": steps(WEB, "snapshot: out/names.yaml").replace("web", "in/web"),
      "in/web.yaml": deployment("web", 1),
    });
    const file = join(folder, "out/names.yaml");
    expect(await runAll(folder, { update: true })).toMatchObject([{ status: "passed" }]);
    const written = readFileSync(file, "utf8");
    expect(written.replace(/-\w{5}\n$/, "-?????").split("\n")).toEqual([
      "# orrery snapshot, format 1",
      "cluster main",
      "  Deployment default/web",
      "    ReplicaSet web-64c966cf88",
      "      Pod web-64c966cf88-?????",
    ]);

    writeFileSync(file, `\uFEFF${written.replaceAll("\n", "\r\n")}`);
    expect(await runAll(folder)).toMatchObject([{ status: "passed" }]);

    writeFileSync(file, written.replace("default/web", "default/old"));
    const [{ status, failure }] = await runAll(folder);
    expect(status).toBe("failed");
    expect(failure.lines.filter((line) => /^[-+]/.test(line))).toEqual([
      "-   Deployment default/old",
      "+   Deployment default/web",
    ]);
  });

  test("never overwrites a manifest", async () => {
    const { failure } = await run(steps("snapshot: web.yaml"), {}, { update: true });
    expect(failure.message).toMatch("not a snapshot");
  });

  test("of a later format is refused", () =>
    isRefused(steps("snapshot: s.txt"), "has format 2", { "s.txt": "# orrery snapshot, format 2\n" }));
});

describe("a world that would never end", () => {
  test("replicas: 2000000000 is past a limit", () =>
    isRefused(steps(WEB, A_CHECK), /2000000000.*past the limit of 150000 pods/, {
      "web.yaml": deployment("web", 2e9),
    }));

  test("two controllers that fight are named, and the next scenario still runs", async () => {
    const fight = steps(
      "patch: {kind: Node, name: node-1, merge: {spec: {taints: [{key: out, effect: NoExecute}]}}}",
      WEB,
      A_CHECK,
    );
    const [first, second] = await runAll(
      folderWith({
        "a.yaml": `${fight}---\n${steps(A_CHECK)}`,
        "web.yaml": `${deployment("web", 1)}      nodeName: node-1\n`,
      }),
    );
    expect(first).toMatchObject({ status: "failed", failure: { line: 3, step: 2 } });
    for (const word of ["never settles", "replicaset", "lifecycle.eviction", "web"])
      expect(first.failure.message).toMatch(word);
    expect(second.status).toBe("passed");
  });
});
