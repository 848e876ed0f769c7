import { ConfigMap, Deployment, Job, Pod } from "@orrery/builtins";
import { expect, test } from "vitest";
import { at, deployment, named, refusal, startApi, template } from "./support/api-server.ts";

test("an object that nothing holds goes at once, and its name is free again", () => {
  const { create, remove } = startApi();
  const first = create(ConfigMap, named("a"));
  expect(remove(ConfigMap, "a").isGone).toBe(true);
  expect(create(ConfigMap, named("a")).metadata.uid).not.toBe(first.metadata.uid);
});

test("finalizers hold an object until the last is removed, and none can be added", () => {
  const { api, clock, create, merge, remove } = startApi();
  const setFinalizers = (...finalizers) => merge(ConfigMap, "a", { metadata: { finalizers } });
  create(ConfigMap, named("a", { finalizers: ["x/a", "x/b"] }));
  const deletion = remove(ConfigMap, "a");
  expect(deletion).toMatchObject({
    isGone: false,
    object: { metadata: { deletionTimestamp: "2026-01-01T00:00:00Z" } },
  });

  clock.time += 5000;
  expect(remove(ConfigMap, "a")).toEqual(deletion);
  expect(merge(ConfigMap, "a", { metadata: { deletionTimestamp: null } })).toBe(deletion.object);
  expect(refusal(() => setFinalizers("x/c")).message).toContain('found new finalizers []string{"x/c"}');
  setFinalizers("x/b");
  expect(api.list(ConfigMap)).toHaveLength(1);
  setFinalizers();
  expect(api.list(ConfigMap)).toEqual([]);
});

test("the propagation policy is a finalizer, which a later delete can change", () => {
  const { create, remove } = startApi();
  create(Deployment, deployment("a"));
  const after = (options) => remove(Deployment, "a", options).object.metadata;
  expect(after({ propagationPolicy: "Foreground" })).toMatchObject({
    generation: 2,
    finalizers: ["foregroundDeletion"],
  });
  expect(after({}).finalizers).toEqual(["foregroundDeletion"]);
  expect(after({ orphanDependents: true }).finalizers).toEqual(["orphan"]);
  expect(remove(Deployment, "a", { propagationPolicy: "Background" }).isGone).toBe(true);
});

test("a Job orphans its pods by default, and warns unless it is told to", () => {
  const { create, remove } = startApi();
  create(Job, { ...named("a"), spec: { template: { spec: { ...template.spec, restartPolicy: "Never" } } } });
  const warnings = [];
  const request = { warn: (text) => warnings.push(text) };
  expect(remove(Job, "a", {}, request).object.metadata.finalizers).toEqual(["orphan"]);
  remove(Job, "a", { propagationPolicy: "Orphan" }, request);
  expect(warnings).toEqual([expect.stringContaining("child pods are preserved by default")]);
});

test("a grace period can be shortened and not lengthened", () => {
  const { clock, create, remove } = startApi();
  create(Pod, { ...named("a"), spec: { ...template.spec, nodeName: "node-1" } });
  const endWith = (gracePeriodSeconds) => remove(Pod, "a", { gracePeriodSeconds }).object.metadata.deletionTimestamp;
  expect(endWith(undefined)).toBe("2026-01-01T00:00:30Z");
  clock.time += 5000;
  expect([60, 10].map(endWith)).toEqual(["2026-01-01T00:00:30Z", "2026-01-01T00:00:10Z"]);
  expect(remove(Pod, "a", { gracePeriodSeconds: 0 }).isGone).toBe(true);
});

test("preconditions guard a delete", () => {
  const { api, create, remove } = startApi();
  const { uid, resourceVersion } = create(ConfigMap, named("a")).metadata;
  const send = (preconditions) => remove(ConfigMap, "a", { preconditions });
  expect(refusal(() => send({ uid: "x" })).message).toContain("might have been deleted and then recreated");
  expect(refusal(() => send({ resourceVersion: "9" }))).toEqual({
    code: 409,
    reason: "Conflict",
    message:
      'Operation cannot be fulfilled on ConfigMap "a": the ResourceVersion in the precondition (9) does not match the ResourceVersion in record (1). The object might have been modified',
    details: { name: "a", kind: "ConfigMap" },
  });
  send({ uid, resourceVersion });
  expect(api.find(ConfigMap, at("a"))).toBeUndefined();
});

test.each([
  [{ propagationPolicy: "x" }, 'Unsupported value: "x": supported values: "Foreground", "Background", "Orphan", "nil"'],
  [
    { propagationPolicy: "Orphan", orphanDependents: true },
    'Invalid value: "Orphan": orphanDependents and deletionPropagation cannot be both set',
  ],
])("the options %j are refused before the object is looked for", (options, message) => {
  expect(refusal(() => startApi().remove(ConfigMap, "a", options)).message).toBe(
    `DeleteOptions.meta.k8s.io "" is invalid: propagationPolicy: ${message}`,
  );
});
