import { ObjectTables, keyOfObject } from "@orrery/model";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import images from "../../../../test/vectors/karmada-images.json" with { type: "json" };
import orders from "../../../../test/vectors/karmada-override-order.json" with { type: "json" };
import overriders from "../../../../test/vectors/karmada-overriders.json" with { type: "json" };
import { ClusterOverridePolicy, OverridePolicy } from "../api/policy.ts";
import { overrideAnnotations } from "./annotations.ts";
import { overrideImage } from "./image.ts";
import { applyOverriders } from "./overriders.ts";
import { OverrideError } from "./patch.ts";
import { override } from "./policies.ts";

function outcome(field, run) {
  try {
    return { [field]: run() };
  } catch (error) {
    if (error instanceof OverrideError) return { error: error.message };
    throw error;
  }
}

describe("as Karmada's own functions", () => {
  test.each(images)("image %#: $input.image", ({ input, expected }) => {
    expect(outcome("image", () => overrideImage(input.image, input.overrider))).toEqual(expected);
  });

  test.each(overriders)("overriders %#", ({ input, expected }) => {
    expect(outcome("object", () => applyOverriders(input.object, input.overriders))).toEqual(expected);
  });

  test.each(orders)("order %#", ({ input, expected }) => {
    const hub = new ObjectTables();
    for (const each of input.overridePolicies) hub.table(OverridePolicy).set(keyOfObject(each), each);
    for (const each of input.clusterOverridePolicies) hub.table(ClusterOverridePolicy).set(keyOfObject(each), each);
    const { name, labels, ...spec } = input.cluster;
    const { object, applied } = override(input.object, { metadata: { name, labels }, spec }, hub);
    const policies = applied.map(({ policy }) => policy.metadata);
    expect({
      object,
      appliedPolicies: policies.filter((each) => each.namespace).map((each) => each.name),
      appliedClusterPolicies: policies.filter((each) => !each.namespace).map((each) => each.name),
    }).toEqual(expected);
  });
});

const pod = {
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name: "web" },
  spec: { containers: [{ name: "main", image: "app:1" }], volumes: [{ name: "data" }] },
};

test.each([
  [
    { plaintext: [{ path: "/spec/absent", operator: "replace", value: 1 }] },
    "replace operation does not apply: doc is missing key: /spec/absent: missing value",
  ],
  [
    { imageOverrider: [{ predicate: { path: "/spec/containers/1/image" }, component: "Tag", operator: "remove" }] },
    "failed to obtain imageValue with predicate path(/spec/containers/1/image), error: the list has no index 1",
  ],
  [{ plaintext: [{ path: "/metadata", operator: "remove" }] }, "apiVersion, name or namespace is not text"],
  [{ plaintext: [{ path: "/metadata/labels", operator: "add", value: "a" }] }, "are not a mapping"],
  [{ fieldOverrider: [{ fieldPath: "/spec" }] }, "path(/spec) is not string"],
])("%j is refused", (rule, message) => {
  expect(() => applyOverriders(pod, rule)).toThrow(message);
});

test.each([
  ["json", "{", "the JSON at /data/file is not valid"],
  ["yaml", "a: [", "the YAML at /data/file cannot be read: unexpected end of the stream"],
  ["yaml", "&a [*a]", "the YAML at /data/file cannot be read"],
  ["yaml", "", "doc is missing path"],
])("the embedded %s %j is refused", (format, file, message) => {
  const rule = {
    fieldOverrider: [{ fieldPath: "/data/file", [format]: [{ subPath: "/a", operator: "add", value: 1 }] }],
  };
  expect(() => applyOverriders({ ...pod, data: { file } }, rule)).toThrow(message);
});

test("what an overrider does not touch is shared", () => {
  const { spec } = applyOverriders(pod, { imageOverrider: [{ component: "Tag", operator: "remove" }] });
  expect(spec.volumes).toBe(pod.spec.volumes);
});

test("any plaintext overrider gives an object or a clear error, and leaves the template as it was", () => {
  const step = fc.constantFrom("spec", "containers", "metadata", "name", "0", "1", "-1", "-2", "-", "", "__proto__");
  const operation = fc.record({
    path: fc.array(step, { maxLength: 4 }).map((steps) => steps.map((each) => `/${each}`).join("")),
    operator: fc.constantFrom("add", "remove", "replace"),
    value: fc.jsonValue({ maxDepth: 1 }),
  });
  const before = structuredClone(pod);
  const holds = fc.property(fc.array(operation, { maxLength: 3 }), (plaintext) => {
    const { object, error } = outcome("object", () => applyOverriders(pod, { plaintext }));
    expect(error ?? object.metadata.name).toBeTypeOf("string");
    expect(pod).toEqual(before);
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});

test("a Work lists its overrides by name, in Karmada's order of fields", () => {
  const applied = (name, namespace, rule) => ({ policy: { metadata: { name, namespace } }, overriders: rule });
  expect(
    overrideAnnotations([
      applied("all", undefined, {}),
      applied("z", "shop", { imageOverrider: [{ operator: "remove", component: "Tag" }] }),
      applied("a", "shop", { plaintext: [{ operator: "remove", path: "/x" }] }),
    ]),
  ).toEqual({
    "policy.karmada.io/applied-cluster-overrides": '[{"policyName":"all","overriders":{}}]',
    "policy.karmada.io/applied-overrides":
      '[{"policyName":"a","overriders":{"plaintext":[{"path":"/x","operator":"remove","value":null}]}},' +
      '{"policyName":"z","overriders":{"imageOverrider":[{"component":"Tag","operator":"remove"}]}}]',
  });
});

test.each([
  ["json", `{"a": ${"[".repeat(99)}${"]".repeat(99)}}`, undefined],
  ["json", `{"a": ${"[".repeat(100)}${"]".repeat(100)}}`, "nests more than 100 levels"],
  ["yaml", `a: &a ${"x".repeat(100_000)}\nb: [${"*a,".repeat(30)}]`, undefined],
  ["yaml", `a: &a ${"x".repeat(100_000)}\nb: [${"*a,".repeat(31)}]`, "expands to over 3145728 bytes"],
])("embedded %s %# is edited only within its limit", (format, file, refusal) => {
  const map = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a" }, data: { file } };
  const fieldOverrider = [{ fieldPath: "/data/file", [format]: [{ subPath: "/c", operator: "add", value: "new" }] }];
  expect(outcome("file", () => applyOverriders(map, { fieldOverrider }).data.file)).toEqual(
    refusal ? { error: expect.stringContaining(refusal) } : { file: expect.stringContaining("new") },
  );
});
