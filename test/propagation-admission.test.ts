import { createWorld } from "@orrery/world";
import { describe, expect, test } from "vitest";
import { at, by, refusal } from "./support/api-server.ts";

const ID = "propagationpolicy.karmada.io/permanent-id";
const selector = { apiVersion: "apps/v1", kind: "Deployment" };

function start() {
  const world = createWorld({
    clusters: { hub: { hub: true }, east: { memberOf: "hub", labels: { tier: "gold" } }, alone: {} },
  });
  const { api } = world.cluster("hub");
  const kindOf = (name) => api.catalog.named(name);
  const create = (name, spec, metadata = {}, request = by) =>
    api.create(
      kindOf(name),
      kindOf(name).namespaced ? "default" : undefined,
      { apiVersion: kindOf(name).apiVersion, kind: kindOf(name).kind, metadata: { name: "a", ...metadata }, spec },
      request,
    );
  const policy = (spec = {}, metadata = {}) => create("pp", { resourceSelectors: [selector], ...spec }, metadata);
  const merge = (body) => api.patch(kindOf("pp"), at("a"), { type: "merge", body }, by);
  const warnings = () => world.warnings.list().map(({ message }) => message);
  return { world, api, kindOf, create, policy, merge, warnings };
}

test("a hub starts with its members joined, and no other cluster has its kinds", () => {
  const { world, api, kindOf } = start();
  expect(api.list(kindOf("clusters.cluster.karmada.io"))).toMatchObject([
    { metadata: { name: "east", labels: { tier: "gold" } }, spec: { syncMode: "Push", apiEndpoint: "orrery://east" } },
  ]);
  const names = api.list(kindOf("ns")).map(({ metadata }) => metadata.name);
  expect(names.filter((name) => name.startsWith("karmada")).toSorted()).toEqual([
    "karmada-cluster",
    "karmada-es-east",
    "karmada-system",
  ]);
  expect(() => world.cluster("east").api.catalog.named("pp")).toThrow("pp");
});

describe("defaults", () => {
  test("of a policy", () => {
    const failover = { application: { decisionConditions: {} } };
    const placement = { replicaScheduling: {}, spreadConstraints: [{ maxGroups: 2 }] };
    expect(start().policy({ placement, failover, propagateDeps: true }).spec).toEqual({
      conflictResolution: "Abort",
      preemption: "Never",
      priority: 0,
      schedulerName: "default-scheduler",
      propagateDeps: true,
      resourceSelectors: [{ ...selector, namespace: "default" }],
      failover: {
        application: {
          decisionConditions: { tolerationSeconds: 300 },
          purgeMode: "Gracefully",
          gracePeriodSeconds: 600,
        },
      },
      placement: {
        replicaScheduling: { replicaSchedulingType: "Divided", replicaDivisionPreference: "Weighted" },
        spreadConstraints: [{ spreadByField: "cluster", minGroups: 1, maxGroups: 2 }],
      },
    });
  });

  test.each([
    ["op", "default"],
    ["cop", undefined],
    ["cpp", undefined],
  ])("a selector of %s gets the namespace %s", (kind, namespace) => {
    expect(start().create(kind, { resourceSelectors: [selector] }).spec.resourceSelectors[0].namespace).toBe(namespace);
  });

  test("of a Cluster", () => {
    const { spec } = start().create("clusters.cluster.karmada.io", {
      syncMode: "Push",
      zone: "z",
      taints: [{ key: "k", effect: "NoExecute" }],
    });
    expect(spec).toEqual({
      syncMode: "Push",
      zones: ["z"],
      taints: [{ key: "k", effect: "NoExecute", timeAdded: "2026-01-01T00:00:00Z" }],
    });
  });

  test.each([7, { placement: [] }, { resourceSelectors: "x" }, { placement: { spreadConstraints: [3] } }])(
    "leave %j to the schema",
    (spec) => {
      expect(refusal(() => start().create("pp", spec)).code).toBe(422);
    },
  );
});

describe("a permanent id and a finalizer", () => {
  const resource = { ...selector, name: "web" };
  test.each([
    ["pp", { resourceSelectors: [selector] }, "propagation-policy"],
    ["cpp", { resourceSelectors: [selector] }, "cluster-propagation-policy"],
    ["rb", { resource }, "binding"],
    ["crb", { resource }, "cluster-resource-binding"],
    ["wk", {}, "execution"],
  ])("are given to a %s and outlast an update without them", (name, spec, controller) => {
    const { api, kindOf, create } = start();
    const { kind, metadata } = create(name, spec);
    expect(metadata.labels).toEqual({
      [`${kind.toLowerCase()}.karmada.io/permanent-id`]: expect.stringMatching(/^[-0-9a-f]{36}$/),
    });
    expect(Object.values(metadata.labels)).not.toContain(metadata.uid);
    expect(metadata.finalizers).toEqual([`karmada.io/${controller}-controller`]);
    const body = { metadata: { labels: null, finalizers: null } };
    expect(api.patch(kindOf(name), metadata, { type: "merge", body }, by).metadata).toEqual(metadata);
    api.delete(kindOf(name), metadata, {}, by);
    api.patch(kindOf(name), metadata, { type: "merge", body }, by);
    expect(api.find(kindOf(name), metadata)).toBeUndefined();
  });

  test("a policy cannot choose or change its id, nor change its scheduler", () => {
    const { policy, merge } = start();
    expect(policy({}, { labels: { [ID]: "mine" } }).metadata.labels[ID]).not.toBe("mine");
    expect(() => merge({ metadata: { labels: { [ID]: "mine" } } })).toThrow(`label ${ID} is immutable`);
    expect(() => merge({ spec: { schedulerName: "other" } })).toThrow("the schedulerName should not be updated");
  });

  test("a policy that is made again has another id", () => {
    const { api, kindOf, policy, merge } = start();
    const first = policy().metadata;
    api.delete(kindOf("pp"), first, {}, by);
    merge({ metadata: { finalizers: null } });
    expect(policy().metadata.labels[ID]).not.toBe(first.labels[ID]);
  });
});

describe("the webhooks refuse", () => {
  const spread = (...spreadConstraints) => ({ placement: { spreadConstraints } });
  const groups = (...names) => ({ placement: { clusterAffinities: names.map((affinityName) => ({ affinityName })) } });
  const field = (key, operator) => ({ fieldSelector: { matchExpressions: [{ key, operator }] } });
  const failover = (application) => ({
    propagateDeps: true,
    failover: { application: { decisionConditions: {}, ...application } },
  });

  test.each([
    [
      { resourceSelectors: [{ ...selector, namespace: "other" }] },
      'spec.resourceSelectors[0].namespace: Invalid value: "other"',
    ],
    [
      { placement: { clusterAffinity: {}, ...groups("a").placement } },
      "clusterAffinities cannot co-exist with clusterAffinity",
    ],
    [groups("a", "a"), "must have a unique name"],
    [groups("a b"), "name part must consist of"],
    [{ placement: { clusterAffinity: field("city", "In") } }, 'unsupported key "city"'],
    [{ placement: { clusterAffinity: field("zone", "Exists") } }, 'unsupported operator "Exists"'],
    [spread({ spreadByField: "cluster", spreadByLabel: "a" }), "should not co-exist"],
    [spread({ minGroups: -1 }), "minGroups lower than 0"],
    [spread({ maxGroups: -1 }), "maxGroups lower than 0"],
    [spread({ minGroups: 3, maxGroups: 2 }), "maxGroups lower than minGroups"],
    [spread({}, {}), "multiple cluster spread constraints"],
    [spread({ spreadByField: "region" }), "the cluster spread constraint must be enabled"],
    [{ preemption: "Always" }, "name cannot be empty if preemption is Always"],
    [
      { suspension: { dispatching: true, dispatchingOnClusters: { clusterNames: ["east"] } } },
      "dispatching cannot co-exist",
    ],
    [{ ...failover({}), propagateDeps: false }, "propagateDeps must be true"],
    [failover({ decisionConditions: { tolerationSeconds: -1 } }), "must be greater than or equal to 0"],
    [failover({ purgeMode: "Never", gracePeriodSeconds: 5 }), "only takes effect when"],
    [failover({ gracePeriodSeconds: 0 }), "must be greater than 0"],
  ])("the policy %j", (spec, why) => {
    const { code, reason, message } = refusal(() => start().policy(spec));
    expect([code, reason]).toEqual([403, "Forbidden"]);
    expect(message).toMatch(/^admission webhook "propagationpolicy.karmada.io" denied the request: spec\./);
    expect(message).toContain(why);
  });

  const rule = (overriders) => ({ overrideRules: [{ overriders }] });
  const inField = (edits) => rule({ fieldOverrider: [{ fieldPath: "/data/a", ...edits }] });
  const remove = { subPath: "/a", operator: "remove" };

  test.each([
    [{ resourceSelectors: [{ ...selector, namespace: "other" }] }, "spec.resourceSelectors[0].namespace"],
    [{ ...rule({}), targetCluster: {} }, "overrideRules and targetCluster can't co-exist"],
    [
      { ...rule({}), overriders: { plaintext: [{ path: "/a", operator: "remove" }] } },
      "overrideRules and overriders can't co-exist",
    ],
    [
      { overrideRules: [{ overriders: {}, targetCluster: field("city", "In") }] },
      "overrideRules[0].targetCluster.fieldSelector",
    ],
    [rule({ labelsOverrider: [{ operator: "add", value: { a: "b c" } }] }), "labelsOverrider[0].value: Invalid"],
    [
      rule({ annotationsOverrider: [{ operator: "add", value: { "a b": "c" } }] }),
      "annotationsOverrider[0].value: Invalid",
    ],
    [
      rule({ imageOverrider: [{ component: "Tag", operator: "remove", predicate: { path: "spec" } }] }),
      "JSON pointer must be",
    ],
    [inField({ fieldPath: "data" }), "fieldPath: Invalid"],
    [inField({ json: [remove], yaml: [remove] }), "both YAML and JSON"],
    [inField({ json: [{ ...remove, subPath: "a" }] }), "json[0].subPath: Invalid"],
    [inField({ yaml: [{ ...remove, value: 1 }] }), "value is not allowed"],
    [inField({ yaml: [{ ...remove, operator: "add" }] }), "value is required"],
  ])("the override %j", (spec, why) => {
    const { message } = refusal(() => start().create("op", spec));
    expect(message).toContain('admission webhook "overridepolicy.karmada.io" denied');
    expect(message).toContain(why);
  });
});

test("a Cluster's name is a label of at most 48 characters", () => {
  const join = (name) => start().create("clusters.cluster.karmada.io", { syncMode: "Push" }, { name });
  expect(join("a".repeat(48)).metadata.name).toHaveLength(48);
  expect(() => join("a".repeat(49))).toThrow("must be no more than 48 characters");
  expect(() => join("a.b")).toThrow("must not contain dots");
});

describe("a warning names", () => {
  test.each([
    [
      { placement: { spreadConstraints: [{}, { spreadByField: "zone" }] } },
      "placement.spreadConstraints.spreadByField: zone",
    ],
    [{ placement: { spreadConstraints: [{ spreadByLabel: "a" }] } }, "placement.spreadConstraints.spreadByLabel"],
    [
      { placement: { clusterAffinities: [{ affinityName: "a", overflowAffinities: [{ affinityName: "b" }] }] } },
      "placement.clusterAffinities.overflowAffinities",
    ],
    [{ placement: { workloadAffinity: { affinity: { groupByLabelKey: "a" } } } }, "placement.workloadAffinity"],
    [{ propagateDeps: true, failover: { application: { decisionConditions: {} } } }, "failover.application"],
    [{ preemption: "Always", resourceSelectors: [{ ...selector, name: "web" }] }, "preemption: Always"],
    [{ schedulePriority: { priorityClassName: "a", priorityClassSource: "KubePriorityClass" } }, "schedulePriority"],
    [{ schedulerName: "mine" }, "schedulerName: mine"],
  ])("what is not simulated in %j", (spec, field) => {
    const { policy, warnings } = start();
    policy(spec);
    expect(warnings()).toEqual([expect.stringContaining(`spec.${field} is not simulated`)]);
  });

  test("Pull mode, and nothing in a plain policy", () => {
    const { create, policy, warnings } = start();
    policy({ placement: { spreadConstraints: [{}] } });
    create("clusters.cluster.karmada.io", { syncMode: "Pull" });
    expect(warnings()).toEqual([expect.stringContaining("spec.syncMode: Pull is not simulated")]);
  });
});
