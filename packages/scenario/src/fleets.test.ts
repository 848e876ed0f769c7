import { createWorld } from "@orrery/world";
import { describe, expect, test } from "vitest";
import { A_CHECK, fails, isRefused, passes, steps, WEB } from "../test/harness.ts";

const FLEET = "clusters: {hub: {hub: true}, eu: {memberOf: hub}, lone: {}}\n";

test.each([
  ["eu: {memberOf: hubb}", 'unknown cluster "hubb"'],
  ["eu: {memberOf: lone}", '"lone" is no hub'],
  ["eu: {memberOf: eu}", '"eu" is no hub'],
  ["eu: {memberOf: constructor}", 'unknown cluster "constructor"'],
  ["eu.west: {memberOf: hub}", "cannot be the name of a member: must not contain dots"],
  [`${"e".repeat(49)}: {memberOf: hub}`, "no more than 48 characters"],
  ["eu: {memberOf: hub, labels: {region: west europe}}", 'the label "region" is invalid'],
  ["other: {hub: true, nodes: 1}", "a hub has no nodes"],
  ["other: {hub: true, memberOf: hub}", "a hub cannot be a member"],
])("the cluster %s is refused at its line", async (cluster, message) => {
  const text = `clusters:\n  hub: {hub: true}\n  lone:\n  ${cluster}\n${steps(A_CHECK)}`;
  expect((await isRefused(text, message)).line).toBe(4);
});

test("a hub stores workloads and runs none, but collects garbage and empties namespaces", () =>
  passes(
    FLEET +
      steps(
        WEB,
        "apply: {apiVersion: v1, kind: Namespace, metadata: {name: shop}}",
        "apply: {apiVersion: v1, kind: Pod, metadata: {name: a, namespace: shop}, spec: {containers: [{name: a, image: a}]}}",
        "apply: {apiVersion: v1, kind: Secret, metadata: {name: a, ownerReferences: [{apiVersion: v1, kind: Pod, name: b, uid: gone}]}}",
        "advance: 1h",
        "expect: [{kind: Node, count: 0}, {kind: ReplicaSet, count: 0}, {kind: Secret, count: 0}]",
        "expect: {kind: Pod, namespace: shop, match: {status: {phase: Pending, conditions: []}}}",
        "delete: {kind: Namespace, name: shop}",
        "expect: {kind: Pod, namespace: '*', count: 0}",
      ),
  ));

test.each([
  ["expect: {kind: Work, cluster: eu}", 'is served only by a hub, and "eu" is none; its hub is "hub"'],
  ["{cluster: lone, apply: {apiVersion: policy.karmada.io/v1alpha1, kind: PropagationPolicy}}", "`hub: true`"],
  ["{cluster: lone, apply: {apiVersion: cluster.karmada.io/v1alpha1, kind: Cluster}}", "`hub: true`"],
  ["expect: {kind: Cluster}", "ambiguous; write one of clusters.cluster.karmada.io, clusters.cluster.x-k8s.io"],
])("%s says where the kind is", (step, message) => isRefused(FLEET + steps(step, A_CHECK), message));

describe("a partition", () => {
  const CUT = "fault: {partition: eu}";
  const CHECK = "expect: {kind: Namespace}";

  test.each([
    ["fault: {partition: ue}", 'unknown cluster "ue"'],
    ["fault: {partition: hub}", '"hub" is no member'],
    ["fault: {partition: lone}", '"lone" is no member'],
    ["heal: eu", "write `all`, or a fault"],
  ])("%s is refused", (step, message) => isRefused(FLEET + steps(step, CHECK), message));

  test.each(["heal: all", "heal: {partition: eu}"])("ends with %s", (heal) =>
    passes(
      FLEET +
        steps(
          CUT,
          "apply: {apiVersion: v1, kind: Namespace, metadata: {name: shop}}",
          "advance: 1m",
          "expect: {kind: Namespace, name: shop, cluster: eu, count: 0}",
          heal,
          "expect: {kind: Namespace, name: shop, cluster: eu, within: 1m}",
        ),
    ),
  );

  test("cannot be begun twice, or healed unless it is there", async () => {
    await fails(FLEET + steps(CUT, CUT, CHECK), "in force already");
    await fails(FLEET + steps("heal: {partition: eu}", CHECK), "there is no fault");
  });

  test("that no controller runs into fails the scenario", async () => {
    const world = createWorld({ clusters: {} });
    const disable = world.controllers.map(({ name }) => name).filter((name) => name.startsWith("propagation."));
    const failure = await fails(`${FLEET}disable: [${disable.join()}]\n${steps(CUT, CHECK)}`, "never took effect");
    expect(failure.line).toBe(4);
  });
});

describe("a check that finds nothing in a member leads to the cause on the hub:", () => {
  const policy = (kind, spec, selector = "{apiVersion: apps/v1, kind: Deployment}") =>
    `apply: {apiVersion: policy.karmada.io/v1alpha1, kind: ${kind}, metadata: {name: p}, spec: {resourceSelectors: [${selector}], ${spec}}}`;
  const placedOn = (name) => policy("PropagationPolicy", `placement: {clusterAffinity: {clusterNames: [${name}]}}`);
  const TWO = "clusters: {hub: {hub: true}, eu: {memberOf: hub}, us: {memberOf: hub}}\n";
  const brokenOverride = policy(
    "OverridePolicy",
    "overrideRules: [{overriders: {plaintext: [{path: /spec/no/such, operator: replace, value: 1}]}}]",
  );

  test.each([
    ["no policy", [], "Deployment", /Deployment default\/web is claimed by no policy/],
    ["no policy, seen from the pods", [], "Pod", /there is no binding/],
    ["no cluster fits", [placedOn("mars")], "Pod", /web-deployment: Scheduled=False \(NoClusterFit\): 0\/2 clusters/],
    ["it went elsewhere", [placedOn("us")], "Deployment", /web-deployment goes to us, not to eu/],
    ["a broken override", [brokenOverride, placedOn("eu")], "Pod", /SyncWorkFailed: .*\/spec\/no\/such/],
    ["a partition", ["fault: {partition: eu}", "advance: 1m", placedOn("eu")], "Pod", /Cluster eu: Ready=False/],
  ])("%s", async (_, before, kind, cause) => {
    const failure = await fails(TWO + steps(...before, WEB, `expect: {kind: ${kind}, cluster: eu}`), "found none");
    expect([...failure.conditions, ...failure.warnings].join("\n")).toMatch(cause);
  });

  test("a member that lacks the definition", async () => {
    const definition = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: toys.example.com},
      spec: {group: example.com, scope: Namespaced, names: {kind: Toy, plural: toys},
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}`;
    const before = [
      `apply: [${definition}, {apiVersion: example.com/v1, kind: Toy, metadata: {name: a}}]`,
      policy("PropagationPolicy", "placement: {}", "{apiVersion: example.com/v1, kind: Toy}"),
    ];
    await isRefused(TWO + steps(...before, "expect: {kind: Toy, cluster: eu}"), "lacks the CustomResourceDefinition");
    const failure = await fails(TWO + steps(...before, "expect: {kind: Work, namespace: '*'}"), "found none");
    expect(failure.conditions.join()).toMatch(/a-toy: Scheduled=False \(NoClusterFit\): .*API resource/);
  });

  test("a snapshot has each Work under its binding", async () => {
    const failure = await fails(TWO + steps(placedOn("eu"), WEB, "snapshot: names"), "differ", { names: "" });
    expect(failure.lines.map((line) => line.slice(2)).slice(0, 9)).toEqual([
      "cluster hub",
      "  Cluster eu",
      "  Cluster us",
      "  Deployment default/web",
      "    ResourceBinding web-deployment",
      expect.stringMatching(/^ {6}Work karmada-es-eu\/web-\w+$/),
      "  PropagationPolicy default/p",
      "cluster eu",
      "  Deployment default/web",
    ]);
  });
});
