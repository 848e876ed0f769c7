import * as orrery from "@orrery/library";
import { map } from "rxjs";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { Folder } from "./support/command.ts";

const { ApiError, ConfigMap, createWorld, defineKind, defineSetting, Deployment, Pod, toClientNode } = orrery;

const deployment = (name, replicas = 3, labels = {}) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name, labels },
  spec: {
    replicas,
    selector: { matchLabels: { app: name } },
    template: { metadata: { labels: { app: name } }, spec: { containers: [{ name, image: "nginx" }] } },
  },
});

const forEachConfigMap = (sync) => ({
  name: "mine",
  controllers: [
    {
      name: "mine",
      run: (context) =>
        context.changes(ConfigMap).pipe(
          map(orrery.keyOf),
          orrery.workQueue(context),
          orrery.reconcile(context, ConfigMap, function* (object) {
            if (object.metadata.name === "go") yield* sync(context, object);
          }),
        ),
    },
  ],
});
const GO = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "go" } };

test("each write settles, and the log tells who made it", () => {
  const world = createWorld();
  world.apply([deployment("web"), deployment("db", 1)]);
  world.scale(Deployment, "web", 4);
  world.patch("deploy", "db", { merge: { metadata: { labels: { tier: "back" } } } });
  world.advance("90s");
  world.delete(Pod, { selector: "app=web", limit: 1 });
  world.delete("Deployment", { where: { metadata: { labels: { tier: "back" } } } }, { cascade: "orphan" });

  expect(world.names("deployments")).toEqual(["web"]);
  expect(world.get(Deployment, "web").status.readyReplicas).toBe(4);
  expect(world.list(Pod, { selector: "app=db" })).toHaveLength(1);
  expect(world.changes(Pod).findLast(({ type }) => type === "create")).toMatchObject({
    time: "2026-01-01T00:01:30Z",
    writer: "replicaset",
    reason: "wants 4, sees 3",
  });
});

test("apply removes what the last apply set, and leaves the caller's object alone", () => {
  const world = createWorld();
  const first = deployment("web", 1, { a: "1", b: "2" });
  world.apply(first);
  delete first.metadata.labels.a;
  world.apply(first);
  expect(world.get(Deployment, "web").metadata.labels).toEqual({ b: "2" });
  expect(() => world.create(first)).toThrow('deployments.apps "web" already exists');
});

test("options are those of a scenario, and a fault holds until it is healed", () => {
  const world = createWorld({
    start: new Date("2030-01-01T00:00:00Z"),
    clusters: { eu: { nodes: 1 }, us: { nodes: 2 } },
    pods: [{ image: "nginx", startAfter: "5s" }],
  });
  const us = world.cluster("us");
  const fault = { api: { verb: "create", kind: "Pod" } };
  us.fault(fault);
  for (const cluster of [world, us]) cluster.apply(deployment("web", 1));
  expect([world.list(Pod).map(orrery.isReady), us.list(Pod)]).toEqual([[false], []]);

  us.heal(fault);
  world.advance({ to: "2030-01-01T00:00:10Z" });
  expect([...world.list(Pod), ...us.list(Pod)].map(orrery.isReady)).toEqual([true, true]);
  expect(world.now()).toEqual(new Date("2030-01-01T00:00:10Z"));
  world.close();
  expect(() => us.names(Pod)).toThrow("the world is closed");
});

test("an apply for which no patch can be made is refused as in a scenario", () => {
  const world = createWorld();
  const web = deployment("web");
  world.apply(web);
  web.spec.template.spec.containers = [{ image: "nginx" }];

  const status = expect.objectContaining({ code: 400, message: expect.stringContaining("error when applying patch") });
  expect(() => world.apply(web)).toThrow(expect.objectContaining({ status }));
});

test.each([
  [() => createWorld({ sed: 1 }), 'unknown key "sed"; did you mean "seed"?'],
  [() => createWorld({ start: "soon" }), '"soon" is not a time'],
  [() => createWorld({ plugins: ["./a.ts"] }), "gives them as `extensions`"],
  [() => createWorld({ disable: ["replicasett"] }), 'did you mean "replicaset"?'],
  [
    () => createWorld({ extensions: [{ name: "a", controllers: [{ name: "job", run() {} }] }] }),
    'has the controller "job" already',
  ],
  [() => createWorld({ extensions: [{ name: "a", controlers: [] }] }), 'did you mean "controllers"?'],
  [(world) => world.names("Pood"), 'did you mean "Pod"?'],
  [(world) => world.names(Pod, { selecter: "a" }), 'did you mean "selector"?'],
  [(world) => world.get(Pod, "web"), 'pods "web" not found'],
  [(world) => world.get("Node"), "name must not be empty"],
  [(world) => world.delete("Node"), "name must not be empty"],
  [(world) => world.delete("Node", { name: undefined }), "name must not be empty"],
  [(world) => world.scale(Deployment, "web", 1), 'there is no Deployment "web" in default to scale'],
  [(world) => world.apply(deployment("web", -1)), "must be greater than or equal to 0"],
  [(world) => world.apply({ ...GO, date: {} }), 'unknown field "date"'],
  [(world) => world.apply("absent.yaml"), "absent.yaml does not exist"],
  [(world) => world.advance(5), "duration"],
  [(world) => world.advance({ to: "2020-01-01T00:00:00Z" }), "time cannot go back"],
  [(world) => world.cluster("mian"), 'did you mean "main"?'],
  [(world) => [world.fault({ api: { kind: "Pod" } }), world.close()], "this fault never took effect"],
  [() => defineKind({ apiVersion: "a.io/v1", kind: "A", schema: {} }), "must not be empty at the root"],
  [() => defineSetting({ id: "a", description: "", oneOf: ["x", "y"], default: "z" }), 'is one of x, y, not "z"'],
])("%s is refused", (slip, message) => {
  expect(() => slip(createWorld())).toThrow(message);
});

test("what an extension throws is told once, and its reconcile is tried again", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const error = new Error("not yet");
  const extension = forEachConfigMap(function* ({ api, now }, object) {
    if (now() < Date.parse("2026-01-01T00:00:01Z")) throw error;
    yield* api.patchMetadata(ConfigMap, object, { labels: { seen: "yes" } }, "it is time");
  });
  const world = createWorld({ extensions: [extension] });
  world.apply(GO);
  world.advance("2s");

  expect(world.get(ConfigMap, "go").metadata.labels).toEqual({ seen: "yes" });
  expect(world.warnings()).toEqual(["the extension mine threw in its controller mine: not yet"]);
  expect(warn.mock.calls).toEqual([["the extension mine threw in its controller mine:", error]]);
  warn.mockRestore();
});

test("a definition's file gives each of its versions, with its defaults", () => {
  const version = (name, storage) => `{name: ${name}, served: true, storage: ${storage}, schema: {openAPIV3Schema:
    {type: object, properties: {size: {type: integer, default: 2}}}}}`;
  const folder = new Folder({
    "crd.yaml": `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: boxes.a.io}, spec: {
      group: a.io, scope: Cluster, names: {kind: Box, plural: boxes}, versions: [${version("v1", true)}, ${version("v2", false)}]}}`,
  });
  const url = pathToFileURL(folder.at("crd.yaml"));
  const [Box, NextBox] = [defineKind(url), defineKind(url, "v2")];
  const world = createWorld({ extensions: [{ name: "boxes", kinds: [Box, NextBox] }] });
  world.apply({ apiVersion: "a.io/v2", kind: "Box", metadata: { name: "a" } });

  expect(world.get(Box, "a")).toMatchObject({ apiVersion: "a.io/v1", size: 2 });
  expect(world.changes(NextBox).map(({ object }) => object.apiVersion)).toEqual(["a.io/v2"]);
  expect(toClientNode(world.get(Box, "a")).metadata.creationTimestamp).toEqual(world.now());
  expect(() => defineKind(url, "v3")).toThrow('unknown version "v3"');
  expect(() => defineKind(new URL("absent.yaml", url))).toThrow("absent.yaml: it does not exist");
});

test("an object of client-node's has Dates just where it has times, and can be written back", () => {
  const time = new Date("2026-01-01T00:00:00Z");
  const extension = forEachConfigMap(function* ({ api }) {
    const pod = toClientNode(yield* api.get(Pod, { namespace: "default", name: "web" }));
    pod.status.conditions.push({ type: "Seen", status: "True", lastProbeTime: time });
    yield* api.updateStatus(Pod, pod, pod.status, "it was seen");
  });
  const world = createWorld({ extensions: [extension] });
  const metadata = { name: "web", annotations: { startTime: "2026-01-01T00:00:00Z" }, creationTimestamp: time };
  world.apply({ apiVersion: "v1", kind: "Pod", metadata, spec: deployment("web").spec.template.spec });
  world.apply(GO);

  const { status, metadata: stored } = toClientNode(world.get(Pod, "web"));
  expect(status.conditions.find(({ type }) => type === "Seen")).toEqual({
    type: "Seen",
    status: "True",
    lastProbeTime: time,
  });
  expect(status.containerStatuses[0].state.running.startedAt).toEqual(time);
  expect(stored.annotations.startTime).toBe("2026-01-01T00:00:00Z");
});

test("client-node's own spellings are sent as on the wire", () => {
  const world = createWorld();
  const spec = { podSelector: {}, ingress: [{ _from: [{ podSelector: {} }] }] };
  world.apply({ apiVersion: "networking.k8s.io/v1", kind: "NetworkPolicy", metadata: { name: "a" }, spec });
  expect(world.get("NetworkPolicy", "a").spec.ingress).toEqual([{ from: [{ podSelector: {} }] }]);
  expect(() => world.get("NetworkPolicy", "b")).toThrow(ApiError);
});
