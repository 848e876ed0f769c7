// What faults do at the runtime's seams, and that the shipped controllers recover from any of them.
import { ConfigMap, DaemonSet, Deployment, isReady, Job, Pod, ReplicaSet, StatefulSet } from "@orrery/builtins";
import { HOUR, MINUTE, SECOND } from "@orrery/model";
import { API_ERROR_REASONS, attempt, keyOf, reconcile, workQueue } from "@orrery/runtime";
import { createWorld, describeFault, injectFault } from "@orrery/world";
import fc from "fast-check";
import { EMPTY, filter, ignoreElements, map, tap } from "rxjs";
import { describe, expect, test } from "vitest";

const by = { writer: "test", reason: "a test" };
const at = (name) => ({ namespace: "default", name });
const advance = (world, time) => world.advanceTo(world.now() + time);
const isOurs = ({ key }) => key.startsWith("default/x");

function withProbe(run, options = {}, runsIn = undefined) {
  const extensions = [{ name: "probe", controllers: [{ name: "probe", runsIn, run }] }];
  return createWorld({ ...options, extensions });
}

/** A world whose probe runs `sync` on our ConfigMaps. */
const syncing = (sync) =>
  withProbe((context) =>
    context
      .changes(ConfigMap)
      .pipe(filter(isOurs), map(keyOf), workQueue(context), reconcile(context, ConfigMap, sync)),
  );

function put(world, name, value, cluster = undefined) {
  const { api } = world.cluster(cluster);
  if (value === undefined) api.delete(ConfigMap, at(name), {}, by);
  else if (api.find(ConfigMap, at(name)))
    api.patch(ConfigMap, at(name), { type: "merge", body: { data: { value } } }, by);
  else api.create(ConfigMap, "default", { metadata: { name }, data: { value } }, by);
  world.settle();
}

/** Notes each event, with what the cache held when it came. */
const noting = (heard, { changes, cache }) =>
  changes(ConfigMap).pipe(
    filter(isOurs),
    tap(({ type, key }) => heard.push(`${type} ${cache.get(ConfigMap, key)?.data.value}`)),
    ignoreElements(),
  );

describe("a lag", () => {
  test("delays each event and the cache with it, in order, and a heal delivers the rest", () => {
    const heard = [];
    const world = withProbe((context) => noting(heard, context));
    const lag = injectFault(world, { lag: { controller: "probe", kind: "cm", by: 10 * SECOND } });
    for (const value of ["1", "2", undefined]) {
      put(world, "x", value);
      advance(world, 4 * SECOND);
    }
    expect(heard).toEqual(["create 1"]);

    lag.end();
    put(world, "x", "3");

    expect(heard).toEqual(["create 1", "update 2", "delete undefined", "create 3"]);
  });

  test("delays what a hub sees of a member", () => {
    const heard = [];
    const clusters = { hub: { hub: true }, eu: { memberOf: "hub" } };
    const watchEu = ({ fleet }) => (fleet.cluster("eu") ? noting(heard, fleet.cluster("eu")) : EMPTY);
    const world = withProbe(watchEu, { clusters }, "hubs");
    injectFault(world, { lag: { controller: "probe", by: MINUTE } }, "eu");

    put(world, "x", "1", "eu");
    expect(heard).toEqual([]);
    advance(world, MINUTE);
    expect(heard).toEqual(["create 1"]);
  });

  test("shows in the log beside the write that it misled", () => {
    const world = syncing(function* (config, { api }) {
      yield* api.patchMetadata(ConfigMap, config, { labels: { seen: config.data.value } }, "it is new");
    });
    injectFault(world, { lag: { controller: "probe", by: 2 * SECOND } });
    put(world, "x", "1");
    const held = world.store.version;
    advance(world, SECOND);
    put(world, "x", "2");
    advance(world, SECOND);

    const [write] = world.store.log.read({ last: 1 });
    expect(write.stale).toEqual([
      { cluster: "main", resource: "configmaps", key: "default/x", held, actual: held + 1 },
    ]);
  });

  test("makes a conflict wait for the cache, even one that no watch brings back", () => {
    let tries = 0;
    const world = syncing(function* (_, { api, cache }) {
      tries++;
      const other = cache.get(ConfigMap, "default/other");
      yield* api.update(ConfigMap, { ...other, data: { value: "mine" } }, "it wants to");
    });
    put(world, "other", "1");
    injectFault(world, { lag: { controller: "probe", by: MINUTE } });
    put(world, "x", "1");
    advance(world, 30 * SECOND);
    put(world, "other", "2");

    advance(world, MINUTE);

    expect(world.cluster().api.get(ConfigMap, at("other")).data).toEqual({ value: "mine" });
    expect(tries).toBeLessThan(16);
  });
});

test("a stale list is the cluster before the controller's last write, and then the watch catches up", () => {
  const heard = [];
  const world = withProbe((context) => noting(heard, context));
  put(world, "x", "1");
  const crash = injectFault(world, { crash: { controller: "probe", down: MINUTE, stale: true } });
  put(world, "x", "2");
  put(world, "x", undefined);
  heard.length = 0;

  advance(world, MINUTE);
  expect([heard, crash.isSpent()]).toEqual([["create 1"], false]);
  advance(world, SECOND);
  expect([heard, crash.isSpent()]).toEqual([["create 1", "update 2", "delete undefined"], true]);
  expect(world.store.log.marks().map(({ type }) => type)).toEqual(["fault", "heal"]);
});

test.each([
  ["Timeout", 504, "Timeout: request did not complete within the allotted timeout"],
  ["TooManyRequests", 429, "Too many requests, please try again later."],
  ["NotFound", 404, 'configmaps "x" not found'],
  ["Conflict", 409, expect.stringMatching(/^Operation cannot be fulfilled on configmaps "x": the object has been/)],
])("a controller gets %s as the real server words it", (reason, code, message) => {
  let answer;
  const world = syncing(function* (config, { api }) {
    answer = yield* attempt(api.delete(ConfigMap, config, "it wants to"));
  });
  injectFault(world, { api: { error: reason } });
  put(world, "x", "1");

  expect(answer.status).toMatchObject({ reason, code, message });
});

test.each([
  [{ lag: { controller: "job", kind: "Pod", by: 5000 } }, "job sees changes to Pod 5s late"],
  [
    { api: { verb: "create", kind: "Pod", times: 1, committed: true } },
    "1 create request for Pod is stored, but fails with Timeout",
  ],
  [
    { crash: { controller: "job", afterWrites: 2, stale: true } },
    "job crashes after 2 writes and restarts at once from a stale list",
  ],
])("%j is told in words", (fault, words) => expect(describeFault(fault)).toBe(words));

describe("the workload controllers", () => {
  const KINDS = [Deployment, StatefulSet, DaemonSet];
  const podsOf = (app, image) => ({ metadata: { labels: { app } }, spec: { containers: [{ name: "main", image }] } });

  /** Creates workloads, and rolls them to a second image. */
  function exercise(world) {
    const { api } = world.cluster();
    for (const kind of KINDS) {
      const size = kind === DaemonSet ? {} : { replicas: 3 };
      const spec = { ...size, selector: { matchLabels: { app: kind.plural } }, template: podsOf(kind.plural, "first") };
      api.create(kind, "default", { metadata: at(kind.plural), spec }, by);
    }
    const template = { spec: { restartPolicy: "Never", containers: [{ name: "main", image: "work" }] } };
    api.create(Job, "default", { metadata: at("job"), spec: { completions: 2, template } }, by);
    advance(world, 15 * SECOND);
    for (const kind of KINDS) {
      const body = { spec: { template: podsOf(kind.plural, "second") } };
      api.patch(kind, at(kind.plural), { type: "merge", body }, by);
    }
    advance(world, 15 * SECOND);
  }

  test.each(API_ERROR_REASONS)("neither crash nor spin when every write fails with %s", (error) => {
    for (const committed of [false, true]) {
      const world = createWorld();
      const fault = injectFault(world, { api: { error, committed, after: 20 } });
      exercise(world);
      expect(fault.whyIdle()).toBeUndefined();
      world.close();
    }
  });

  test("converge after any faults", () => {
    const owners = [...KINDS, ReplicaSet, Job].map(({ kind }) => kind.toLowerCase());
    const controller = fc.constantFrom(...owners, "lifecycle.scheduler", "lifecycle.kubelet");
    const kind = fc.constantFrom("Pod", "ReplicaSet", "ControllerRevision", "Node", ...KINDS.map((each) => each.kind));
    const time = fc.integer({ min: 1, max: 20 * SECOND });
    const error = fc.constantFrom("Timeout", "Conflict", "TooManyRequests", "InternalError");
    const times = fc.integer({ min: 1, max: 12 });
    const fault = fc.oneof(
      fc.record({ lag: fc.record({ controller, kind, by: time }, { requiredKeys: ["by"] }) }),
      fc.record({ crash: fc.record({ controller, afterWrites: fc.nat(12), down: time, stale: fc.boolean() }) }),
      fc.record({ api: fc.record({ controller, error, after: fc.nat(12), times, committed: fc.boolean() }) }),
    );
    const property = fc.property(fc.array(fault, { minLength: 1, maxLength: 4 }), (faults) => {
      const world = createWorld();
      const { api } = world.cluster();
      const injected = faults.map((each) => injectFault(world, each));
      exercise(world);
      for (const each of injected) each.end();
      advance(world, HOUR / 2);

      const serving = api.list(Pod).filter(({ metadata }) => metadata.labels.app);
      expect(serving.map((pod) => [pod.spec.containers[0].image, isReady(pod)])).toEqual(
        Array.from({ length: 9 }, () => ["second", true]),
      );
      expect(api.get(Deployment, at("deployments")).status).toMatchObject({ replicas: 3, availableReplicas: 3 });
      expect(api.get(Job, at("job")).status.conditions.at(-1).type).toBe("Complete");
      expect(api.list(Pod).filter(({ metadata }) => metadata.finalizers)).toEqual([]);
      world.close();
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
