import { ConfigMap } from "@orrery/builtins";
import { customKinds, CustomResourceDefinition } from "@orrery/crd";
import { controllerReference } from "@orrery/model";
import { createWorld } from "@orrery/world";
import { expect, test } from "vitest";
import { Folder } from "./support/command.ts";
import { open, readEvents, send } from "./support/http-client.ts";
import { serveInProcess } from "./support/http-server.ts";
import { webScenario } from "./support/scenarios.ts";
import { startServer } from "./support/serve.ts";
import { WIDGETS_FILE } from "./support/widgets.ts";

const by = { writer: "test", reason: "a test" };
const DEFINITIONS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
const WIDGETS = "/apis/example.com/v1/namespaces/default/widgets";

const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
const definition = (changes = {}, group = "example.com") => ({
  metadata: { name: `widgets.${group}` },
  spec: {
    group,
    scope: "Namespaced",
    names: { kind: "Widget", plural: "widgets" },
    versions: [{ name: "v1", served: true, storage: true, schema }],
    ...changes,
  },
});
const widget = (name, metadata = {}) => ({
  apiVersion: "example.com/v1",
  kind: "Widget",
  metadata: { name, ...metadata },
});

function withWidgets(options = {}) {
  const world = createWorld(options);
  const { api } = world.cluster();
  api.create(CustomResourceDefinition, undefined, definition(), by);
  return { world, api, Widget: api.catalog.named("Widget") };
}

test("a kind is served only in the cluster that defines it, and a shared Kind must be qualified", () => {
  const { world, api } = withWidgets({ clusters: { a: {}, b: {} } });
  api.create(CustomResourceDefinition, undefined, definition({}, "example.org"), by);

  expect(() => world.cluster("b").api.catalog.named("Widget")).toThrow(/kind "Widget"/);
  expect(() => api.catalog.named("Widget")).toThrow("write one of widgets.example.com, widgets.example.org");
});

test("custom objects own and are owned, under every policy, and a deleted definition takes their dependents", () => {
  const { world, api, Widget } = withWidgets();
  const names = (kind) => api.list(kind, { namespace: "default" }).map(({ metadata }) => metadata.name);
  for (const policy of ["Orphan", "Foreground", "Background"]) {
    const name = policy.toLowerCase();
    const owner = api.create(Widget, "default", widget(name), by);
    api.create(Widget, "default", widget(`of-${name}`, { ownerReferences: [controllerReference(owner)] }), by);
    world.settle();
    api.delete(Widget, owner.metadata, { propagationPolicy: policy }, by);
    world.settle();
  }
  expect(names(Widget)).toEqual(["of-orphan"]);

  const ownerReferences = api.list(Widget).map(controllerReference);
  api.create(ConfigMap, "default", { metadata: { name: "owned", ownerReferences } }, by);
  world.settle();
  api.delete(CustomResourceDefinition, { name: "widgets.example.com" }, {}, by);
  world.settle();
  expect(names(ConfigMap)).toEqual(["kube-root-ca.crt"]);
});

test("a reference to an unknown kind is followed once the kind is defined", () => {
  const world = createWorld();
  const { api } = world.cluster();
  const ownerReferences = [{ apiVersion: "example.com/v1", kind: "Widget", name: "none", uid: "1" }];
  const { metadata } = api.create(ConfigMap, "default", { metadata: { name: "owned", ownerReferences } }, by);
  world.settle();
  expect(api.find(ConfigMap, metadata)).toBeDefined();

  api.create(CustomResourceDefinition, undefined, definition(), by);
  world.settle();
  expect(api.find(ConfigMap, metadata)).toBeUndefined();
});

test("a conversion webhook is warned of by name", () => {
  const world = createWorld();
  const webhook = { conversionReviewVersions: ["v1"], clientConfig: { service: { namespace: "a", name: "b" } } };
  const body = definition({ conversion: { strategy: "Webhook", webhook } });
  world.cluster().api.create(CustomResourceDefinition, undefined, body, by);

  expect(world.warnings.list()).toMatchObject([{ message: expect.stringContaining("webhook of widgets.example.com") }]);
});

test("a kind that is declared in code takes admission, and its schema is not read until it is used", () => {
  let isRead = false;
  const version = {
    name: "v1",
    served: true,
    storage: true,
    get schema() {
      isRead = true;
      return schema;
    },
  };
  const kinds = customKinds(definition({ versions: [version] }));
  const mutate = ({ object }) => ({ ...object, spec: { admitted: true } });
  const admission = [{ kind: kinds[0], operations: ["create"], mutate }];
  const { api } = createWorld({ extensions: [{ name: "widgets", kinds, admission }] }).cluster();
  expect(isRead).toBe(false);

  expect(api.create(kinds[0], "default", widget("a"), by).spec).toEqual({ admitted: true });
});

test("a watch sees the objects go, and ends with their kind", async () => {
  const server = await serveInProcess();
  await send(server, { method: "POST", path: DEFINITIONS, body: definition() });
  await send(server, { method: "POST", path: WIDGETS, body: widget("a") });
  const watch = await open(server, { path: `${WIDGETS}?watch=1` });

  await send(server, { method: "DELETE", path: `${DEFINITIONS}/widgets.example.com` });

  expect((await readEvents(watch)).map(({ type }) => type)).toEqual(["ADDED", "DELETED"]);
});

test("a custom object may have more list items than a built-in one", async () => {
  const server = await serveInProcess();
  await send(server, { method: "POST", path: DEFINITIONS, body: definition() });
  const body = { ...widget("a"), spec: Array.from({ length: 30_000 }, (_, id) => ({ id })) };

  expect((await send(server, { method: "POST", path: WIDGETS, body })).status).toBe(201);
});

test("a server that starts again from its database serves the kind", async () => {
  const first = await startServer(["--db", "world.db", "--controllers", "none"]);
  await first.send("POST", DEFINITIONS, definition());
  const created = await first.send("POST", WIDGETS, widget("a"));
  first.running.child.kill("SIGINT");
  await first.running.ended;

  const second = await startServer(["--db", "world.db"], first.folder);

  expect(await second.send("GET", `${WIDGETS}/a`)).toEqual({ status: 200, body: created.body });
});

const WITH_WIDGET = `steps:
  - apply: [${JSON.stringify(WIDGETS_FILE)}, ${JSON.stringify(widget("a"))}]
  - delete: {kind: crd, name: widgets.example.com}
  - expect: {kind: crd, count: 0}
`;

test("why knows a kind whose definition is gone", async () => {
  const folder = new Folder({ "a.yaml": WITH_WIDGET });
  await folder.orrery("run", "a.yaml", "--trace", "t.db");

  expect((await folder.orrery("why", "t.db", "wd/a")).stdout).toContain(
    "its definition widgets.example.com is being deleted",
  );
});

test("a run loads the machinery of definitions only if it has one, and CEL only if that has rules", async () => {
  const rule = { ...schema.openAPIV3Schema, "x-kubernetes-validations": [{ rule: "has(self.kind)" }] };
  const versions = [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: rule } }];
  const ruled = {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    ...definition({ versions }),
  };
  const folder = new Folder({
    "none.yaml": webScenario("none", "expect: {kind: Pod, count: 2}"),
    "plain.yaml": WITH_WIDGET,
    "ruled.yaml": JSON.stringify({ steps: [{ apply: ruled }, { expect: { kind: "crd", count: 1 } }] }),
  });
  async function chunksOf(file) {
    const { status, stderr } = await folder.start(["run", file], { NODE_DEBUG: "esm,module" }).ended;
    expect(status).toBe(0);
    return [...new Set(stderr.match(/lazy-\w+/g))].toSorted();
  }

  expect((await chunksOf("none.yaml")).filter((chunk) => /crd|cel/.test(chunk))).toEqual([]);
  expect((await chunksOf("plain.yaml")).filter((chunk) => /crd|cel/.test(chunk))).toEqual(["lazy-crd__machinery"]);
  expect(await chunksOf("ruled.yaml")).toContain("lazy-crd__rules_engine");
});
