import { ConfigMap, Job, Node, Pod } from "@orrery/builtins";
import { keyOfObject, parseFieldSelector, parseLabelSelector } from "@orrery/model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { at, by, named, refusal, Secret, startApi } from "./support/api-server.ts";

function collect(changes) {
  const seen = [];
  const subscription = changes.subscribe(({ type, key, version }) => seen.push(`${version} ${type} ${key}`));
  return { seen, subscription };
}

test("a list is ordered by key, and narrowed by namespace, labels and fields", () => {
  const { api } = startApi();
  api.create(Secret, "b", named("x", { labels: { app: "web" } }), by);
  api.create(Secret, "a", { ...named("y"), type: "example.com/token" }, by);
  api.create(Secret, "a", named("x", { labels: { app: "db" } }), by);
  const keys = (selection) => api.list(Secret, selection).map(keyOfObject);
  expect(keys({})).toEqual(["a/x", "a/y", "b/x"]);
  expect(keys({ namespace: "a" })).toEqual(["a/x", "a/y"]);
  expect(keys({ labels: parseLabelSelector("app!=db") })).toEqual(["a/y", "b/x"]);
  expect(keys({ fields: parseFieldSelector("type=Opaque,metadata.namespace!=b") })).toEqual(["a/x"]);
});

test.each([
  [ConfigMap, "z", '"z" is not a known field selector: only "metadata.name", "metadata.namespace"'],
  [Pod, "z", "field label not supported: z"],
  [Job, "z", 'field label "z" not supported for Job'],
  [Node, "metadata.namespace", "field label not supported: metadata.namespace"],
])("a field selector that $kind lacks is refused", (kind, field, message) => {
  const selection = { fields: parseFieldSelector(`${field}=1`) };
  expect(refusal(() => startApi().api.list(kind, selection))).toEqual({ code: 400, reason: "BadRequest", message });
});

test("a watch tells of its own kind from now on, until it is ended", () => {
  const { api, create, merge, remove } = startApi();
  create(ConfigMap, named("a"));
  const { seen, subscription } = collect(api.watch(ConfigMap));
  create(Secret, named("a"));
  merge(ConfigMap, "a", {});
  merge(ConfigMap, "a", { data: { a: "1" } });
  remove(ConfigMap, "a");
  subscription.unsubscribe();
  create(ConfigMap, named("b"));
  expect(seen).toEqual(["3 update default/a", "4 delete default/a"]);
});

test("to a watch with a selector, an object comes and goes with its labels", () => {
  const { api, create, merge } = startApi();
  const { seen } = collect(api.watch(ConfigMap, { labels: parseLabelSelector("app=web") }));
  create(ConfigMap, named("a"));
  for (const labels of [{ app: "web" }, { tier: "1" }, { app: "db" }, { tier: "2" }])
    merge(ConfigMap, "a", { metadata: { labels } });
  expect(seen).toEqual(["2 create default/a", "3 update default/a", "4 delete default/a"]);
});

test("a change says who made it and why", () => {
  const { api, create } = startApi();
  const attribution = { writer: "someone", reason: "wants 3, sees 1", cause: 1 };
  create(Secret, named("a"));
  create(ConfigMap, named("a"), attribution);
  const changes = [];
  api.watch(ConfigMap, {}, 0).subscribe((change) => changes.push(change));
  expect(changes).toMatchObject([{ ...attribution, cluster: "main", time: Date.UTC(2026, 0, 1) }]);
});

test("a list and a watch resumed from its version add up to the present list", () => {
  const write = fc.record({
    name: fc.constantFrom("a", "b"),
    app: fc.constantFrom("web", "db", undefined),
    value: fc.nat(2),
  });
  const writes = fc.array(write, { maxLength: 8 });
  const selection = { labels: parseLabelSelector("app=web") };
  const property = fc.property(writes, writes, writes, (before, missed, live) => {
    const { api, create, update, remove } = startApi();
    function send({ name, app, value }) {
      const exists = api.find(ConfigMap, at(name)) !== undefined;
      if (app)
        (exists ? update : create)(ConfigMap, { ...named(name, { labels: { app } }), data: { value: String(value) } });
      else if (exists) remove(ConfigMap, name);
    }
    const listed = () => new Map(api.list(ConfigMap, selection).map((object) => [keyOfObject(object), object]));

    before.forEach(send);
    const [mirror, { version }] = [listed(), api.store.shared];
    missed.forEach(send);
    api
      .watch(ConfigMap, selection, version)
      .subscribe(({ type, key, object }) => (type === "delete" ? mirror.delete(key) : mirror.set(key, object)));
    live.forEach(send);
    expect(mirror).toEqual(listed());
  });
  fc.assert(property, { seed: 1 });
});
