import { ConfigMap, Deployment, Namespace } from "@orrery/builtins";
import { describe, expect, test } from "vitest";
import { at, by, deployment, Lease, named, refusal, startApi } from "./support/api-server.ts";

const owner = { apiVersion: "v1", kind: "Pod", name: "p", uid: "u" };
const faultyFields = (send) => refusal(send).details.causes.map(({ field }) => field);

describe("create", () => {
  test("fills in what the server decides, whatever was sent", () => {
    const { api, create } = startApi();
    const sent = named("a", { uid: "mine", selfLink: "x", deletionTimestamp: "2020-01-01T00:00:00Z" });
    const created = create(ConfigMap, sent);
    expect(created).toEqual({
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: {
        ...at("a"),
        uid: expect.stringMatching(/^[0-9a-f-]{36}$/),
        resourceVersion: "1",
        creationTimestamp: "2026-01-01T00:00:00Z",
      },
    });
    expect(api.get(ConfigMap, at("a"))).toBe(created);
    expect([created, created.metadata].every(Object.isFrozen)).toBe(true);
    expect(Object.isFrozen(sent.metadata)).toBe(false);
  });

  test("drops a status, and the namespace of a cluster-scoped object", () => {
    const { create } = startApi();
    expect(create(Deployment, { ...deployment("a"), status: { replicas: 3 } }).status).toEqual({});
    expect(create(Namespace, named("a", { namespace: "x" })).metadata.namespace).toBeUndefined();
  });

  test("refuses a name that is taken", () => {
    const { create } = startApi();
    create(Deployment, deployment("a"));
    expect(refusal(() => create(Deployment, deployment("a")))).toEqual({
      code: 409,
      reason: "AlreadyExists",
      message: 'deployments.apps "a" already exists',
      details: { name: "a", group: "apps", kind: "deployments" },
    });
  });

  test("reports an invalid field as a cause", () => {
    const message = "Required value: name or generateName is required";
    expect(refusal(() => startApi().create(ConfigMap, {}))).toEqual({
      code: 422,
      reason: "Invalid",
      message: `ConfigMap "" is invalid: metadata.name: ${message}`,
      details: { kind: "ConfigMap", causes: [{ reason: "FieldValueRequired", field: "metadata.name", message }] },
    });
  });

  test.each([
    [named("a", { resourceVersion: "5" }), 500, "resourceVersion should not be set"],
    [named("a", { namespace: "other" }), 400, "does not match the namespace sent on the request"],
    [named("a", { generation: -1 }), 422, "must be greater than or equal to 0"],
    [named("a", { finalizers: ["x"] }), 422, "neither a standard finalizer name nor is it fully qualified"],
    [named("a", { finalizers: ["orphan", "foregroundDeletion"] }), 422, "cannot be both set"],
    [named("a", { ownerReferences: [{ ...owner, uid: "" }] }), 422, "metadata.ownerReferences.uid"],
    [
      named("a", { ownerReferences: ["u", "v"].map((uid) => ({ ...owner, uid, controller: true })) }),
      422,
      "Only one reference",
    ],
    [{ kind: "Secret" }, 400, "converting (v1.Secret) to (core.ConfigMap): unknown conversion"],
    [{ kind: "Nope" }, 400, 'no kind "Nope" is registered for version "v1"'],
    [{ data: { a: 1 } }, 400, "cannot unmarshal number into Go struct field ConfigMap.data of type string"],
  ])("refuses %j", (body, code, message) => {
    expect(refusal(() => startApi().create(ConfigMap, body))).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  });

  test("warns of, passes over or refuses an unknown field", () => {
    const { create } = startApi();
    const warnings = [];
    const send = (name, fieldValidation) =>
      create(ConfigMap, { ...named(name), [name]: 1 }, { fieldValidation, warn: (text) => warnings.push(text) });
    expect(send("a", undefined)).not.toHaveProperty("a");
    send("b", "Ignore");
    expect(refusal(() => send("c", "Strict")).message).toContain('strict decoding error: unknown field "c"');
    expect(warnings).toEqual(['unknown field "a"']);
  });

  test("drops a repeated owner reference with a warning", () => {
    const warnings = [];
    const body = named("a", { ownerReferences: [owner, { ...owner, name: "q" }, owner] });
    const { metadata } = startApi().create(ConfigMap, body, { warn: (text) => warnings.push(text) });
    expect(metadata.ownerReferences.map(({ name }) => name)).toEqual(["p", "q"]);
    expect(warnings).toEqual([expect.stringContaining("duplicate UID(s) observed: u")]);
  });

  test("completes a generateName from the seed, whatever else was created", () => {
    const generate = ({ create }, generateName = "web-") =>
      create(ConfigMap, { metadata: { generateName } }).metadata.name;
    const busy = startApi();
    expect(generate(busy, "x".repeat(100))).toHaveLength(63);
    const name = generate(busy);
    expect(name).toMatch(/^web-[b-z2-9]{5}$/);
    expect(generate(startApi())).toBe(name);
    expect(generate(startApi({ seed: 2 }))).not.toBe(name);

    const taken = startApi();
    taken.create(ConfigMap, named(name));
    expect(generate(taken)).not.toBe(name);
  });
});

describe("update", () => {
  test("is conditional only if it carries a resource version", () => {
    const { create, update } = startApi();
    const first = create(ConfigMap, named("a"));
    update(ConfigMap, { ...first, data: { a: "1" } });
    expect(refusal(() => update(ConfigMap, first))).toEqual({
      code: 409,
      reason: "Conflict",
      message:
        'Operation cannot be fulfilled on configmaps "a": the object has been modified; please apply your changes to the latest version and try again',
      details: { name: "a", kind: "configmaps" },
    });
    expect(update(ConfigMap, named("a"))).toEqual({ ...first, metadata: { ...first.metadata, resourceVersion: "3" } });
  });

  test("that changes nothing writes nothing", () => {
    const { create, update, merge } = startApi();
    const created = create(Deployment, deployment("a"));
    expect(update(Deployment, deployment("a"))).toBe(created);
    expect(merge(Deployment, "a", { spec: { replicas: null }, status: { replicas: 9 } })).toBe(created);
  });

  test("raises the generation with the spec, and shares what did not change", () => {
    const { create, merge } = startApi();
    const created = create(Deployment, deployment("a"));
    expect(merge(Deployment, "a", { metadata: { generation: 9, labels: { a: "b" } } }).metadata.generation).toBe(1);
    const scaled = merge(Deployment, "a", { spec: { replicas: 2 } });
    expect(scaled.metadata.generation).toBe(2);
    expect(scaled.spec.template).toBe(created.spec.template);
  });

  test.each([
    [named("b"), 400, "the name of the object (b) does not match the name on the URL (a)"],
    [{}, 400, "the name of the object (a based on URL) was undeterminable: name must be provided"],
    [named("a", { uid: "x" }), 409, "Precondition failed: UID in precondition: x"],
    [named("a", { resourceVersion: "x" }), 500, 'strconv.ParseUint: parsing "x": invalid syntax'],
    [named("a", { deletionTimestamp: "2026-01-01T00:00:00Z" }), 422, "field is immutable"],
  ])("refuses %j", (body, code, message) => {
    const { api, create } = startApi();
    create(ConfigMap, named("a"));
    expect(refusal(() => api.update(ConfigMap, at("a"), body, by))).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  });

  test("repeats a cause as often as Kubernetes does", () => {
    const { create, merge } = startApi();
    create(ConfigMap, named("a"));
    create(Deployment, deployment("a"));
    const patch = { metadata: { labels: { a: "_" }, finalizers: ["x"] } };
    const [label, finalizer] = ["metadata.labels", "metadata.finalizers[0]"];
    expect(faultyFields(() => merge(Deployment, "a", patch))).toEqual([label, label, label, finalizer]);
    expect(faultyFields(() => merge(ConfigMap, "a", patch))).toEqual([
      label,
      label,
      label,
      finalizer,
      label,
      finalizer,
    ]);
  });

  test("creates a missing Lease, which then needs a resource version", () => {
    const { update } = startApi();
    expect(update(Lease, named("a")).metadata.resourceVersion).toBe("1");
    expect(refusal(() => update(Lease, named("a"))).message).toContain("must be specified for an update");
  });
});

describe("patch", () => {
  const containers = (list) => ({ spec: { template: { spec: { containers: list } } } });
  const log = { name: "log", image: "log:1" };

  test.each([
    ["json", [{ op: "add", path: "/spec/template/spec/containers/-", value: log }], ["web", "log"]],
    ["merge", containers([log]), ["log"]],
    ["strategic", containers([log]), ["log", "web"]],
  ] as const)("of the type %s treats a list in its own way, and is defaulted", (type, body, names) => {
    const { api, create } = startApi();
    create(Deployment, deployment("a"));
    const patched = api.patch(Deployment, at("a"), { type, body }, by);
    expect(patched.spec.template.spec.containers).toMatchObject(
      names.map((name) => ({ name, imagePullPolicy: "IfNotPresent" })),
    );
  });

  test.each([
    ["json", {}, 400, "error decoding patch: json: cannot unmarshal object"],
    ["json", [{ op: "remove", path: "/x" }], 422, "the server rejected our request due to an error in our request"],
    ["merge", [], 400, "error decoding patch: json: cannot unmarshal array"],
    ["merge", { data: { b: 1 } }, 422, "cannot unmarshal number into Go struct field ConfigMap.data of type string"],
    ["merge", { metadata: { resourceVersion: "7" } }, 409, "the object has been modified"],
    ["merge", { metadata: { uid: "x" } }, 422, 'metadata.uid: Invalid value: "x": field is immutable'],
    ["strategic", { $patch: "x" }, 500, "unknown patch type: x"],
    [
      "strategic",
      { data: { b: 1 } },
      422,
      'patch: Invalid value: "map[data:map[b:1]]": cannot convert int64 to string',
    ],
    ["strategic", { data: [] }, 422, "cannot restore map from slice"],
  ] as const)("of the type %s refuses %j", (type, body, code, message) => {
    const { api, create } = startApi();
    const created = create(ConfigMap, named("a"));
    expect(refusal(() => api.patch(ConfigMap, at("a"), { type, body }, by))).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
    expect(api.get(ConfigMap, at("a"))).toBe(created);
  });
});

describe("a subresource", () => {
  test("status changes the status alone", () => {
    const { create, merge } = startApi();
    create(Deployment, deployment("a"));
    const written = merge(
      Deployment,
      "a",
      { spec: { replicas: 5 }, status: { replicas: 2 } },
      { subresource: "status" },
    );
    expect(written).toMatchObject({ metadata: { generation: 1 }, spec: { replicas: 1 }, status: { replicas: 2 } });
  });

  test("scale shows and changes the replicas of its object", () => {
    const { api, create, update, merge } = startApi();
    create(Deployment, deployment("a"));
    const request = { subresource: "scale" };
    const scale = api.get(Deployment, at("a"), "scale");
    expect(scale).toMatchObject({ kind: "Scale", spec: { replicas: 1 }, status: { replicas: 0, selector: "app=web" } });

    update(Deployment, { ...scale, spec: {} }, request);
    expect(api.get(Deployment, at("a"))).toMatchObject({ metadata: { generation: 2 }, spec: { replicas: 0 } });
    expect(refusal(() => update(Deployment, scale, request)).reason).toBe("Conflict");
    expect(
      faultyFields(() => merge(Deployment, "a", { metadata: { labels: { a: "_" } }, spec: { replicas: -1 } }, request)),
    ).toEqual(["metadata.labels", "spec.replicas"]);
  });

  test.each(["status", "constructor"])("%s of a kind that lacks it is not found", (subresource) => {
    const { api, create } = startApi();
    create(ConfigMap, named("a"));
    expect(refusal(() => api.get(ConfigMap, at("a"), subresource)).message).toBe(
      "the server could not find the requested resource",
    );
  });
});

test("a missing object is not found by any verb", () => {
  const { api, update, merge, remove } = startApi();
  const sends = [
    () => api.get(ConfigMap, at("a")),
    () => update(ConfigMap, named("a")),
    () => merge(ConfigMap, "a", {}),
    () => remove(ConfigMap, "a"),
  ];
  const status = {
    code: 404,
    reason: "NotFound",
    message: 'configmaps "a" not found',
    details: { name: "a", kind: "configmaps" },
  };
  expect(sends.map(refusal)).toEqual(Array(4).fill(status));
  expect(api.find(ConfigMap, at("a"))).toBeUndefined();
});

test("a dry run answers and changes nothing", () => {
  const { api, create, merge, remove } = startApi();
  const created = create(ConfigMap, named("a"));
  const dry = { dryRun: true };
  expect(create(ConfigMap, named("b"), dry).metadata.resourceVersion).toBeUndefined();
  expect(merge(ConfigMap, "a", { data: { a: "1" } }, dry).data).toEqual({ a: "1" });
  expect(remove(ConfigMap, "a", {}, dry).isGone).toBe(true);
  expect(api.list(ConfigMap)).toEqual([created]);
});
