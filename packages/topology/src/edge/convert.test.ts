import { isRecord } from "@orrery/model";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { schemaOf } from "../kinds/schemas.ts";
import { coreMappingOf, stepDown, toV1beta2, V1BETA1 } from "./convert.ts";
import { CORE_MAPPINGS } from "./core.ts";

const RUNS = { seed: 7, numRuns: 40 };

const toV1beta1 = (object, stored?) =>
  stepDown(coreMappingOf(object.kind), { ...object, apiVersion: V1BETA1 }, (group) => `${group}/v1beta1`, stored);

/** Any value of a schema, with no empty struct or list unless `mayBeEmpty`. */
function valuesOf(schema, mayBeEmpty, name = "") {
  const { type, properties, items, additionalProperties, required = [] } = schema;
  if (name === "failureDomains" && items?.properties)
    return fc.constant([{ name: "a", controlPlane: true }, { name: "b" }]);
  if (properties) {
    const fields = Object.entries(properties).map(([key, field]) => [key, valuesOf(field, mayBeEmpty, key)]);
    const records = fc.record(Object.fromEntries(fields), { requiredKeys: required, noNullPrototype: true });
    return records.filter((record) => mayBeEmpty || Object.keys(record).length > 0);
  }
  if (items) return fc.array(valuesOf(items, mayBeEmpty), { minLength: mayBeEmpty ? 0 : 1, maxLength: 2 });
  if (additionalProperties) return valuesOf(additionalProperties, mayBeEmpty).map((value) => ({ key: value }));
  if (type === "string")
    return /timeout$/i.test(name) ? fc.constantFrom("0", "300s", "1.5h") : fc.constantFrom("a", "b");
  if (type === "object") return fc.constant({});
  return type === "boolean" ? fc.boolean() : fc.integer({ min: 1, max: 9000 });
}

const objectsOf = (kind, version) =>
  valuesOf({ ...schemaOf(kind, version), required: ["spec"] }, version === "v1beta1").map((object) => ({
    ...object,
    apiVersion: `cluster.x-k8s.io/${version}`,
    kind,
    metadata: { name: "a", namespace: "demo" },
  }));

function undeclared(value, { properties, items }, path = "") {
  if (Array.isArray(value) && items) return value.flatMap((item) => undeclared(item, items, path));
  if (!isRecord(value) || !properties) return [];
  return Object.entries(value).flatMap(([key, field]) =>
    properties[key] ? undeclared(field, properties[key], `${path}.${key}`) : [`${path}.${key}`],
  );
}

describe.each(Object.keys(CORE_MAPPINGS))("a %s", (kind) => {
  test("that a controller writes fits v1beta1, and reads back the same", () => {
    const schema = schemaOf(kind, "v1beta1");
    const holds = (object) => {
      const stored = toV1beta1(object);
      expect(undeclared(stored, schema)).toEqual([]);
      expect(toV1beta2(stored)).toEqual(object);
    };
    fc.assert(fc.property(objectsOf(kind, "v1beta2"), holds), RUNS);
  });

  test("that a user wrote fits v1beta2, and outlives a controller's change to something else", () => {
    const holds = (stored) => {
      const shown = toV1beta2(stored);
      expect(undeclared(shown, schemaOf(kind, "v1beta2"))).toEqual([]);
      const changed = toV1beta1({ ...shown, spec: { ...shown.spec, added: 1 } }, stored);
      expect(changed).toEqual({ ...stored, spec: { ...stored.spec, added: 1 } });
    };
    fc.assert(fc.property(objectsOf(kind, "v1beta1"), holds), RUNS);
  });
});

test("a Machine is stored with the fields that v1beta1 has", () => {
  const { spec, status } = toV1beta1({
    apiVersion: "cluster.x-k8s.io/v1beta2",
    kind: "Machine",
    metadata: { name: "a", namespace: "demo" },
    spec: {
      infrastructureRef: { apiGroup: "example.com", kind: "Box", name: "a" },
      deletion: { nodeDrainTimeoutSeconds: 3690 },
    },
    status: { initialization: { infrastructureProvisioned: true }, nodeRef: { name: "n" } },
  });
  expect(spec).toEqual({
    infrastructureRef: { apiVersion: "example.com/v1beta1", kind: "Box", name: "a", namespace: "demo" },
    nodeDrainTimeout: "1h1m30s",
  });
  expect(status).toEqual({ infrastructureReady: true, nodeRef: { apiVersion: "v1", kind: "Node", name: "n" } });
});
