import { ConfigMap, Deployment, Pod, ReplicaSet } from "@orrery/builtins";
import { ApiError, without } from "@orrery/model";
import { describeStep, difference, fieldsOf, membersOf } from "@orrery/schema";
import { createWorld } from "@orrery/world";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { at, by, deployment, named, refusal, startApi } from "./support/api-server.ts";
import { histories, KINDS, perform } from "./support/write-histories.ts";

const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

const manifest = ({ apiVersion, kind }, body) => ({ apiVersion, kind, ...named("a"), ...body });
const paths = (set) => membersOf(set).map((steps) => steps.map(describeStep).join(""));
const owners = ({ metadata }) => metadata.managedFields?.map(({ manager, fieldsV1 }) => [manager, ...paths(fieldsV1)]);

function start() {
  const started = startApi();
  const apply = (fieldManager, kind, body, request = {}) =>
    started.api.apply(kind, at("a"), manifest(kind, body), { ...by, fieldManager, ...request }).object;
  return { ...started, apply };
}

describe("server-side apply", () => {
  test("a shared field stays until its last owner leaves", () => {
    const { apply } = start();
    apply("alice", ConfigMap, { data: { a: "1", b: "1" } });
    apply("bob", ConfigMap, { data: { a: "1" } });
    expect(apply("alice", ConfigMap, {}).data).toEqual({ a: "1" });
    expect(apply("bob", ConfigMap, {}).data).toBeUndefined();
  });

  test("changing the fields of others conflicts, unless forced", () => {
    const { apply, merge } = start();
    apply("alice", ConfigMap, { data: { a: "1" } });
    merge(ConfigMap, "a", { data: { b: "1" } }, { fieldManager: "editor" });
    const body = { data: { a: "2", b: "2" } };
    expect(refusal(() => apply("bob", ConfigMap, body)).message).toBe(
      'Apply failed with 2 conflicts: conflicts with "alice":\n- .data.a\nconflicts with "editor" using v1:\n- .data.b',
    );
    expect(owners(apply("bob", ConfigMap, body, { force: true }))).toEqual([["bob", ".data.a", ".data.b"]]);
  });

  test("entries stand by operation, then by time", () => {
    const { apply, create, clock } = start();
    create(ConfigMap, { ...named("a"), data: { a: "1" } }, { fieldManager: "creator" });
    apply("zoe", ConfigMap, { data: { z: "1" } });
    clock.time += 1000;
    expect(owners(apply("bob", ConfigMap, { data: { b: "1" } })).map(([name]) => name)).toEqual([
      "zoe",
      "bob",
      "creator",
    ]);
  });

  test("a write to scale takes the replicas", () => {
    const { apply, merge } = start();
    const body = { spec: { ...deployment("a").spec, replicas: 3 } };
    apply("alice", Deployment, body);
    merge(Deployment, "a", { spec: { replicas: 5 } }, { fieldManager: "scaler", subresource: "scale" });
    expect(refusal(() => apply("alice", Deployment, body)).details.causes).toEqual([
      {
        reason: "FieldManagerConflict",
        message: 'conflict with "scaler" with subresource "scale" using apps/v1',
        field: ".spec.replicas",
      },
    ]);
  });

  test("an apply to status owns nothing of the spec", () => {
    const { apply } = start();
    apply("alice", Deployment, deployment("a"));
    const applied = apply(
      "bob",
      Deployment,
      { spec: { replicas: 9 }, status: { replicas: 2 } },
      { subresource: "status" },
    );
    expect([applied.spec.replicas, owners(applied)[1]]).toEqual([1, ["bob", ".status.replicas"]]);
  });

  test("what was applied in one version is given up in another", () => {
    const { api, apply } = start();
    const [second, first] = ["v2", "v1"].map((version) => api.catalog.named(`hpa.${version}.autoscaling`));
    const spec = { scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web" }, maxReplicas: 9 };
    apply("alice", second, { spec: { ...spec, minReplicas: 2 } });
    expect(apply("alice", first, { spec }).spec.minReplicas).toBe(1);
  });

  test("kubectl takes over what it applied on the client, and keeps the annotation current", () => {
    const { apply, create } = start();
    const annotations = { [LAST_APPLIED]: JSON.stringify(manifest(ConfigMap, { data: { a: "1", b: "0" } })) };
    create(ConfigMap, { ...named("a", { annotations }), data: { a: "1", b: "1" } }, { fieldManager: "client" });
    expect(refusal(() => apply("kubectl", ConfigMap, { data: { a: "2", b: "2" } })).message).toMatch(
      /1 conflict.*\.b$/,
    );
    const { metadata } = apply("kubectl", ConfigMap, { data: { a: "2" } });
    expect(JSON.parse(metadata.annotations[LAST_APPLIED]).data).toEqual({ a: "2" });
  });

  test.each([
    [{ kind: "Secret" }, "invalid object type: /v1, Kind=Secret"],
    [named("a", { managedFields: [] }), "metadata.managedFields must be nil"],
    [{ extra: 1 }, ".extra: field not declared in schema"],
    [{ data: { a: 1 } }, ".data.a: expected string, got &value.valueUnstructured{Value:1}"],
    [named("a", { finalizers: ["a", "a"] }), '.metadata.finalizers: duplicate entries for key [="a"]'],
    [{ binaryData: { a: "!" } }, "error decoding from json: illegal base64 data at input byte 0"],
    [named("a", { uid: "u" }), "specified uid u, and no existing object was found"],
  ])("%j is refused", (body, message) => {
    expect(refusal(() => start().apply("alice", ConfigMap, body)).message).toContain(message);
  });
});

describe("tracking", () => {
  test.each([[[]], [[{}]]])("%j clears the managers until the next apply", (managedFields) => {
    const { apply, merge } = start();
    apply("alice", ConfigMap, { data: { a: "1" } });
    merge(ConfigMap, "a", { metadata: { managedFields } }, { fieldManager: "editor" });
    expect(owners(merge(ConfigMap, "a", { data: { a: "2" } }, { fieldManager: "editor" }))).toBeUndefined();
    expect(owners(apply("bob", ConfigMap, {}))).toEqual([["before-first-apply", ".data", ".data.a"]]);
  });

  test("the oldest updaters beyond ten are folded into one", () => {
    const { api, apply, merge, clock } = start();
    apply("alice", ConfigMap, { data: { alice: "1" } });
    for (const fieldManager of "abcdefghijkl") {
      clock.time += 1000;
      merge(ConfigMap, "a", { data: { [fieldManager]: "1" } }, { fieldManager });
    }
    const [, ancient, ...rest] = owners(api.get(ConfigMap, at("a")));
    expect([ancient, rest.length]).toEqual([["ancient-changes", ".data.a", ".data.b", ".data.c"], 9]);
  });

  test("controllers are recorded on an applied object, and what they make has no managers", () => {
    const world = createWorld();
    const { api } = world.cluster();
    api.apply(Deployment, at("a"), manifest(Deployment, deployment("a")), { ...by, fieldManager: "alice" });
    world.settle();
    const names = new Set(owners(api.get(Deployment, at("a"))).map(([name]) => name));
    expect([...names]).toEqual(["alice", "kube-controller-manager"]);
    expect([...api.list(ReplicaSet), ...api.list(Pod)].map(owners)).toEqual([undefined, undefined]);
  });
});

/** Undefined if the request is refused. Any other error fails the test. */
function accepted(send) {
  try {
    return send();
  } catch (error) {
    if (error instanceof ApiError) return undefined;
    throw error;
  }
}

describe("whatever came before", () => {
  // A Secret's stringData is applied and never stored.
  test.each(KINDS.filter((kind) => kind !== "Secret"))(
    "an applier of a %s owns what it sent, and a repeat changes nothing",
    (kind) => {
      const property = fc.property(histories(kind), (steps) => {
        const { api } = startApi();
        for (const step of steps) {
          const object = accepted(() => perform(api, "default", step));
          if (!object || step.verb !== "apply" || step.subresource) continue;
          const content = without(step.body, "apiVersion", "kind", "metadata", "status");
          const sent = fieldsOf(content, api.catalog.ofManifest(step.apiVersion, kind).schema());
          const entry = object.metadata.managedFields?.find(
            ({ manager, operation, subresource }) =>
              manager === step.fieldManager && operation === "Apply" && !subresource,
          );
          expect(paths(difference(sent, entry?.fieldsV1))).toEqual([]);
          expect(perform(api, "default", { ...step, force: true })).toEqual(object);
        }
      });
      fc.assert(property, { seed: 1, numRuns: 20 });
    },
  );

  test("no managedFields that a client sends can break later writes", () => {
    const key = fc.oneof(
      fc.constantFrom(".", "f:data", "f:a", "k:{", "k:1", "v:[]", "i:x", "x:y", "__proto__"),
      fc.string(),
    );
    const fieldsV1 = fc.oneof(fc.jsonValue(), fc.object({ key, values: [fc.constant({}), fc.constant(null)] }));
    const entry = fc.record({ manager: fc.string(), operation: fc.constantFrom("Apply", "Update"), fieldsV1 });
    const property = fc.property(fc.array(entry, { maxLength: 3 }), (entries) => {
      const { apply, merge } = start();
      apply("alice", ConfigMap, { data: { a: "1" } });
      const managedFields = entries.map((each) => ({ ...each, apiVersion: "v1", fieldsType: "FieldsV1" }));
      accepted(() => merge(ConfigMap, "a", { metadata: { managedFields } }, { fieldManager: "editor" }));
      accepted(() => apply("bob", ConfigMap, { data: { a: "2" } }));
      expect(apply("bob", ConfigMap, { data: { a: "3" } }, { force: true }).data).toEqual({ a: "3" });
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
