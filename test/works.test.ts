// From a binding to its Works. The bindings are written by hand, so that any state of one can be set up.
import { createWorld } from "@orrery/world";
import { expect, test } from "vitest";
import { by } from "./support/api-server.ts";

const clusters = { hub: { hub: true }, east: { memberOf: "hub" }, west: { memberOf: "hub" } };
const [east, west] = [{ name: "east" }, { name: "west" }];

function start() {
  const world = createWorld({ clusters });
  const { api } = world.cluster("hub");
  const kind = (name) => api.catalog.named(name);
  const settled = (result) => (world.settle(), result);
  const create = (object) => settled(api.create(kind(object.kind), object.metadata.namespace, object, by));
  const patch = (object, body) => settled(api.patch(kind(object.kind), object.metadata, { type: "merge", body }, by));
  const works = () =>
    world
      .cluster("hub")
      .cache.objects.all(kind("Work"))
      .filter((each) => !each.metadata.ownerReferences);
  function bind(object, spec) {
    const { name, namespace, uid } = create(object).metadata;
    return create({
      apiVersion: "work.karmada.io/v1alpha2",
      kind: namespace ? "ResourceBinding" : "ClusterResourceBinding",
      metadata: { name, namespace },
      spec: { resource: { apiVersion: object.apiVersion, kind: object.kind, name, namespace, uid }, ...spec },
    });
  }
  const remove = (object) => settled(api.delete(kind(object.kind), object.metadata, {}, by));
  const find = (object) => api.find(kind(object.kind), object.metadata);
  return {
    world,
    create,
    patch,
    remove,
    find,
    bind,
    works,
    spaces: () => works().map((each) => each.metadata.namespace),
  };
}

const manifestOf = (work) => work.spec.workload.manifests[0];
const settings = (namespace = "default", annotations) => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name: "settings", namespace, annotations },
  data: { from: namespace },
});
const eviction = (purgeMode) => [
  { fromCluster: "east", reason: "TaintUntolerated", producer: "TaintManager", purgeMode },
];

test("a binding's options reach its Works, and clusters that only a parent needs get one too", () => {
  const { bind, works } = start();
  bind(settings(), {
    clusters: [east],
    requiredBy: [{ namespace: "default", name: "web-deployment", clusters: [east, west] }],
    suspension: { dispatchingOnClusters: { clusterNames: ["west"] } },
    preserveResourcesOnDeletion: true,
  });
  expect(works()).toMatchObject([
    { spec: { suspendDispatching: false, preserveResourcesOnDeletion: true } },
    { metadata: { namespace: "karmada-es-west" }, spec: { suspendDispatching: true } },
  ]);
});

test.each([
  [undefined, "Overwrite", "overwrite"],
  ["abort", "Overwrite", "abort"],
  ["overwrite", "Abort", "overwrite"],
  ["nonsense", "Abort", "abort"],
])("the annotation %s and the policy %s resolve conflicts by %s", (asked, conflictResolution, expected) => {
  const key = "work.karmada.io/conflict-resolution";
  const { bind, works } = start();
  bind(settings("default", asked && { [key]: asked }), { clusters: [east], conflictResolution });
  const [work] = works();
  expect([work, manifestOf(work)].map(({ metadata }) => metadata.annotations[key])).toEqual([expected, expected]);
});

test.each([
  [undefined, undefined],
  ["None", "None"],
])("a Service that asks for the cluster IP %s is sent with %s", (clusterIP, expected) => {
  const { bind, works } = start();
  const metadata = { name: "web", namespace: "default", finalizers: ["example.com/hold"] };
  bind(
    { apiVersion: "v1", kind: "Service", metadata, spec: { clusterIP, ports: [{ port: 80 }] } },
    { clusters: [east] },
  );
  const manifest = manifestOf(works()[0]);
  expect(manifest.spec.clusterIP).toBe(expected);
  expect(manifest.status).toBeUndefined();
  expect(Object.keys(manifest.metadata).toSorted()).toEqual(["annotations", "labels", "name", "namespace"]);
});

test("a cluster-scoped binding marks its Works, and takes them with it", () => {
  const { bind, works, remove, find } = start();
  const role = { apiVersion: "rbac.authorization.k8s.io/v1", kind: "ClusterRole", metadata: { name: "reader" } };
  const binding = bind(role, { clusters: [east] });
  expect(works()).toMatchObject([
    { metadata: { annotations: { "clusterresourcebinding.karmada.io/name": "reader" } } },
  ]);
  remove(binding);
  expect([works(), find(binding)]).toEqual([[], undefined]);
});

test("a graceful eviction keeps the old Work until its task is over", () => {
  const { bind, patch, spaces } = start();
  const binding = bind(settings(), { clusters: [east] });
  patch(binding, { spec: { clusters: [west], gracefulEvictionTasks: eviction("Gracefully") } });
  expect(spaces()).toEqual(["karmada-es-east", "karmada-es-west"]);
  patch(binding, { spec: { gracefulEvictionTasks: null } });
  expect(spaces()).toEqual(["karmada-es-west"]);
});

test("a direct eviction writes no new Work until the old one is gone", () => {
  const { bind, patch, works, spaces } = start();
  const binding = bind(settings(), { clusters: [east] });
  const old = patch(works()[0], { metadata: { finalizers: ["example.com/hold"] } });
  patch(binding, { spec: { clusters: [west], gracefulEvictionTasks: eviction("Directly") } });
  expect(spaces()).toEqual(["karmada-es-east"]);
  patch(old, { metadata: { finalizers: null } });
  expect(spaces()).toEqual(["karmada-es-west"]);
});

test("of two bindings whose Works have one name, the last to change has it", () => {
  const { create, bind, patch, works } = start();
  const [first] = ["t-9f39b6", "t-43782e"].map((name) => {
    create({ apiVersion: "v1", kind: "Namespace", metadata: { name } });
    return bind(settings(name), { clusters: [east] });
  });
  const carried = () => works().map((work) => [work.metadata.name, manifestOf(work).data.from]);
  expect(carried()).toEqual([["settings-74f89fc996", "t-43782e"]]);
  patch(first, { spec: { conflictResolution: "Overwrite" } });
  expect(carried()).toEqual([["settings-74f89fc996", "t-9f39b6"]]);
});

test("a Work is found by its binding's id, whatever it is called", () => {
  const { create, bind, patch, remove, works } = start();
  const binding = bind(settings(), { clusters: [east] });
  const [work] = works();
  remove(work);
  const { namespace, labels } = work.metadata;
  create({ ...work, metadata: { name: "renamed", namespace, labels } });
  patch(binding, { spec: { suspension: { dispatching: true } } });
  expect(works()).toMatchObject([{ metadata: { name: "renamed" }, spec: { suspendDispatching: true } }]);
});

test("the manifests of all members share what they have in common", () => {
  const { bind, works } = start();
  bind(settings(), { clusters: [east, west] });
  const [one, other] = works().map(manifestOf);
  expect(one.data).toEqual({ from: "default" });
  expect(one.data).toBe(other.data);
});

test("a Work that someone has applied to credits the hub's later writes to Karmada", () => {
  const { world, patch, bind, works } = start();
  const { api } = world.cluster("hub");
  const binding = bind(settings(), { clusters: [east] });
  const [{ apiVersion, kind, metadata }] = works();
  const body = { apiVersion, kind, metadata: { name: metadata.name, labels: { seen: "yes" } } };
  api.apply(api.catalog.named(kind), metadata, body, { ...by, fieldManager: "kubectl" });

  patch(binding, { spec: { preserveResourcesOnDeletion: true } });

  const managers = works()[0].metadata.managedFields.map(({ manager }) => manager);
  expect(managers).toContain("karmada-controller-manager");
  expect(managers).not.toContain("kube-controller-manager");
});
