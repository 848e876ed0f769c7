import { readFileSync } from "node:fs";
import { ApiError } from "@orrery/model";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeProtobuf } from "./index.ts";

// Bytes that kubectl 1.34 sent or the real API server answered, with the JSON that it gave for the same object.
const recorded = JSON.parse(readFileSync(new URL("recorded.fixture.json", import.meta.url), "utf8"));
const bytesOf = ({ protobuf }) => Buffer.from(protobuf, "base64");
const sentBy = (command) => decodeProtobuf(bytesOf(recorded.find(({ source }) => source.startsWith(command))));
const withoutNulls = (json) =>
  JSON.parse(JSON.stringify(json), (key, value) => (/^\d/.test(key) ? value : (value ?? undefined)));

const varint = (n) => (n < 128 ? [n] : [(n % 128) + 128, ...varint(Math.floor(n / 128))]);
const integer = (number, value) => Buffer.from([...varint(number * 8), ...varint(value)]);
function field(number, ...parts) {
  const content = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([Buffer.from([...varint(number * 8 + 2), ...varint(content.length)]), content]);
}
const body = (apiVersion, kind, ...fields) =>
  Buffer.concat([Buffer.from("k8s\0"), field(1, field(1, apiVersion), field(2, kind)), field(2, ...fields)]);
const withSchema = (schema) =>
  body("apiextensions.k8s.io/v1", "CustomResourceDefinition", field(2, field(7, field(4, field(1, schema)))));

describe("recorded bodies", () => {
  test.each(recorded.filter(({ json }) => json))("$source", (recording) => {
    expect(decodeProtobuf(bytesOf(recording))).toEqual(withoutNulls(recording.json));
  });

  test("reviews and token requests", () => {
    expect(sentBy("kubectl auth can-i").spec).toEqual({
      resourceAttributes: { namespace: "default", verb: "get", resource: "pods" },
    });
    expect(sentBy("kubectl auth whoami").kind).toBe("SelfSubjectReview");
    expect(sentBy("kubectl create token").spec).toEqual({ expirationSeconds: 3600 });
  });
});

test.each([
  ["apps/v1", "DeleteOptions", [integer(1, 0), field(5, "All")], { gracePeriodSeconds: 0, dryRun: ["All"] }],
  ["autoscaling/v1", "Scale", [field(2, integer(1, 300))], { spec: { replicas: 300 } }],
  ["policy/v1", "Eviction", [field(2, field(2, field(1, "u")))], { deleteOptions: { preconditions: { uid: "u" } } }],
  ["v1", "Binding", [field(2, field(1, "Node"), field(3, "n"))], { target: { kind: "Node", name: "n" } }],
  [
    "authorization.k8s.io/v1",
    "SubjectAccessReview",
    [field(2, field(5, field(1, "scopes"), field(2, field(1, "a"), field(1, "b"))))],
    { spec: { extra: { scopes: ["a", "b"] } } },
  ],
])("%s %s", (apiVersion, kind, fields, expected) => {
  expect(decodeProtobuf(body(apiVersion, kind, ...fields))).toEqual({ apiVersion, kind, ...expected });
});

test("packed integers are read, and unknown fields passed over", () => {
  const pod = decodeProtobuf(body("v1", "Pod", field(999, "new"), field(2, field(14, field(4, [1, 172, 2])))));
  expect(pod.spec).toEqual({ securityContext: { supplementalGroups: [1, 300] } });
});

test("a schema's items and dependencies may be lists", () => {
  const items = field(24, field(2, field(5, "string")), field(2, field(5, "number")));
  const dependencies = field(32, field(1, "a"), field(2, field(2, "b")));
  expect(decodeProtobuf(withSchema(Buffer.concat([items, dependencies]))).spec).toEqual({
    versions: [
      { schema: { openAPIV3Schema: { items: [{ type: "string" }, { type: "number" }], dependencies: { a: ["b"] } } } },
    ],
  });
});

function refusalOf(bytes) {
  try {
    decodeProtobuf(bytes);
    return undefined;
  } catch (error) {
    if (error instanceof ApiError) return error.status;
    throw error;
  }
}

const negated = (times) => Array.from({ length: times }).reduce((schema) => field(28, schema), Buffer.alloc(0));
const revision = (text) => body("apps/v1", "ControllerRevision", field(2, field(1, text)));

test.each([
  ["JSON", Buffer.from("{}"), "expected prefix"],
  ["an unknown kind", body("example.com/v1", "Widget"), 'no kind "Widget" is registered'],
  ["a length past the end", body("v1", "Pod", [10, 255, 255, 255, 255, 7]), "unexpected EOF"],
  ["an endless varint", body("v1", "Pod", Buffer.alloc(20, 255)), "integer overflow"],
  ["a number for a message", body("v1", "Pod", integer(1, 1)), "wrong wireType"],
  ["a time past the year 9999", body("v1", "Pod", field(1, field(8, integer(1, 2 ** 50)))), "outside the years"],
  ["deep messages", withSchema(negated(5000)), "100 levels deep"],
  ["deep embedded JSON", revision("[".repeat(100_000) + "]".repeat(100_000)), "100 levels deep"],
  ["endless containers", body("v1", "Pod", field(2, Buffer.alloc(60_000, field(2)))), "25000 list items"],
  ["malformed embedded JSON", revision("{"), "not JSON"],
])("%s is a bad request", (_, bytes, message) => {
  expect(refusalOf(bytes)).toMatchObject({ code: 400, message: expect.stringContaining(message) });
});

test("a damaged body is read or refused, and nothing else", () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.property(fc.constantFrom(...recorded), damage, fc.nat(3), (recording, changes, cut) => {
    const bytes = bytesOf(recording);
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    expect([undefined, 400]).toContain(refusalOf(bytes.subarray(0, bytes.length - cut * 2))?.code);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
