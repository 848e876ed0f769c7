import { ConfigMap, Deployment } from "@orrery/builtins";
import { ApiError, withMetadata } from "@orrery/model";
import { expect, test } from "vitest";
import { deployment, named, refusal, Secret, startApi } from "./support/api-server.ts";

const appending = (letter) => ({
  kind: ConfigMap,
  operations: ["create"] as const,
  mutate: ({ object }) => withMetadata(object, { labels: { trail: (object.metadata.labels?.trail ?? "") + letter } }),
});

test("links mutate in order, and validate only when all have mutated", () => {
  const trails = [];
  const witness = {
    operations: ["create"] as const,
    validate: ({ object }) => trails.push(object.metadata.labels?.trail),
  };
  const { create, merge } = startApi({ admission: [witness, appending("a"), appending("b")] });
  create(ConfigMap, named("a"));
  create(Secret, named("a"));
  expect(trails).toEqual(["ab", undefined]);
  expect(merge(ConfigMap, "a", { data: { a: "1" } }).metadata.labels).toEqual({ trail: "ab" });
});

test("what a link makes is validated", () => {
  const { create } = startApi({ admission: [appending("_")] });
  expect(refusal(() => create(ConfigMap, named("a"))).message).toContain('metadata.labels: Invalid value: "_"');
});

test("a link sees defaults, the old object, the subresource and a dry run", () => {
  const requests = [];
  const mutate = (request) => (requests.push(request), request.object);
  const { create, merge } = startApi({ admission: [{ operations: ["create", "update"], mutate }] });
  create(Deployment, deployment("a"));
  merge(Deployment, "a", { status: { replicas: 2 } }, { subresource: "status", dryRun: true });
  expect(requests).toMatchObject([
    { operation: "create", dryRun: false, old: undefined, object: { spec: { replicas: 1 } } },
    { operation: "update", dryRun: true, subresource: "status", old: { metadata: { resourceVersion: "1" } } },
  ]);
});

test("a link can refuse an update or a delete, and nothing changes", () => {
  function validate({ kind, object, operation }) {
    throw ApiError.forbidden(kind, object.metadata.name, `no ${operation}`);
  }
  const { api, create, merge, remove } = startApi({ admission: [{ operations: ["update", "delete"], validate }] });
  const created = create(ConfigMap, named("a"));
  expect(refusal(() => merge(ConfigMap, "a", { data: { a: "1" } })).message).toBe(
    'configmaps "a" is forbidden: no update',
  );
  expect(refusal(() => remove(ConfigMap, "a"))).toMatchObject({ code: 403, reason: "Forbidden" });
  expect(api.list(ConfigMap)).toEqual([created]);
});
