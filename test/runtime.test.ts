// The promises of the work queue and of `reconcile`, seen from a controller that an extension brings.
import { ConfigMap, Namespace, Pod } from "@orrery/builtins";
import { ApiError, MINUTE, SECOND } from "@orrery/model";
import { keyOf, onceThereIs, reconcile, slowStart, workQueue } from "@orrery/runtime";
import { createWorld } from "@orrery/world";
import { filter, ignoreElements, map, tap } from "rxjs";
import { describe, expect, test } from "vitest";

const by = { writer: "test", reason: "a test" };
const address = { namespace: "default", name: "mine" };

function worldWith(syncs) {
  const controllers = Object.entries(syncs).map(([name, sync]) => ({
    name,
    run: (context) =>
      context.changes(ConfigMap).pipe(
        map(keyOf),
        filter((key) => key === "default/mine"),
        workQueue(context),
        reconcile(context, ConfigMap, sync),
      ),
  }));
  const world = createWorld({ start: 0, extensions: [{ name: "test", controllers }] });
  const { api } = world.cluster();
  api.create(ConfigMap, "default", { metadata: address }, by);
  const set = (data) => api.patch(ConfigMap, address, { type: "merge", body: { data } }, by);
  const events = () => api.list(api.catalog.named("events"), { namespace: "default" });
  return { world, api, set, events };
}

test("changes that come while a key waits are reconciled once, on the latest state", () => {
  const seen = [];
  const { world, set } = worldWith({
    *watcher({ data }, { api }) {
      seen.push(data.n);
      yield* api.get(ConfigMap, address);
    },
  });
  for (const n of ["1", "2", "3"]) set({ n });

  world.settle();

  expect(seen).toEqual(["3"]);
});

test("a write is logged with its controller, its reason and the change that led to it", () => {
  const { world } = worldWith({
    *labeller(object, { api }) {
      yield* api.patchMetadata(ConfigMap, object, { labels: { seen: "yes" } }, "it has no label");
    },
  });
  const cause = world.store.version;

  world.settle();

  expect([...world.store.log.read({ after: cause })]).toMatchObject([
    { writer: "labeller", reason: "it has no label", cause },
  ]);
});

test("of two controllers that write from one reading, the second meets a conflict and tries again at once", () => {
  const adding = (key) =>
    function* (object, { api }) {
      yield* api.update(ConfigMap, { ...object, data: { ...object.data, [key]: "x" } }, "it lacks my key");
    };
  const { world, api } = worldWith({ first: adding("a"), second: adding("b") });

  world.settle();

  expect(api.get(ConfigMap, address).data).toEqual({ a: "x", b: "x" });
  expect(world.now()).toBe(0);
});

test("a refusal backs off from 5 ms, doubling up to 1000 s", () => {
  const times = [];
  const { world } = worldWith({
    *refused(_, { api, now }) {
      times.push(now());
      yield* api.create(ConfigMap, { metadata: { namespace: "nowhere", name: "x" } }, "it is missing");
    },
  });

  world.advanceTo(60 * MINUTE);

  expect(times.slice(0, 5)).toEqual([0, 5, 15, 35, 75]);
  expect(times.at(-1) - times.at(-2)).toBe(1000 * SECOND);
});

test("a key has one timer, which each reconcile sets anew", () => {
  const times = [];
  const { world, set } = worldWith({
    *sleeper({ data }, { api, now }) {
      times.push(now());
      if (now() < 100) yield* api.wakeAt(Number(data?.at ?? 100));
    },
  });
  world.advanceTo(10);
  set({ at: "300" });

  world.advanceTo(1000);

  expect(times).toEqual([0, 10, 300]);
});

test("slow start stops after the first batch with a failure", () => {
  const tried = [];
  const { world } = worldWith({
    *batcher(_, { api }) {
      yield* slowStart([...Array(20).keys()], function* (item) {
        tried.push(item);
        yield* api.get(ConfigMap, address);
        if (item === 4) throw ApiError.badRequest("no");
      });
    },
  });

  world.settle();

  expect(tried).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

test("controllers that fight are named with their object, and the world can go on", () => {
  const insisting = (colour) =>
    function* (object, { api }) {
      yield* api.update(ConfigMap, { ...object, data: { colour } }, `it should be ${colour}`);
    };
  const { world } = worldWith({ red: insisting("red"), blue: insisting("blue") });

  expect(() => world.settle()).toThrow("red and blue keep changing ConfigMap default/mine");
  world.disable("blue");
  world.advanceTo(2 * MINUTE);

  expect(world.cluster().api.get(ConfigMap, address).data).toEqual({ colour: "red" });
});

test("a fault in a controller's code stops the run, and names the controller and the key", () => {
  const { world } = worldWith({ careless: (object) => object.data.missing });

  expect(() => world.settle()).toThrow("the controller careless crashed while reconciling default/mine");
});

test("a controller that waits for its kind starts with a list of what it missed", () => {
  const seen = [];
  const run = onceThereIs([Pod], (context) =>
    context.changes(Namespace).pipe(
      tap(({ type, key }) => seen.push(`${type} ${key}`)),
      ignoreElements(),
    ),
  );
  const world = createWorld({ extensions: [{ name: "test", controllers: [{ name: "late", run }] }] });
  const { api } = world.cluster();
  expect(seen).toEqual([]);

  api.create(Pod, "default", { metadata: address, spec: { containers: [{ name: "a", image: "a" }] } }, by);
  api.create(Namespace, undefined, { metadata: { name: "new" } }, by);
  world.settle();

  expect([seen.length, seen[0], seen[4]]).toEqual([5, "create default", "create new"]);
});

describe("Events", () => {
  const reporting = (messages) =>
    worldWith({
      *reporter(object, { api }) {
        for (const message of messages) yield* api.record(object, "Normal", "Tested", message);
      },
    });

  test("a repeat raises the count, up to a burst of 25", () => {
    const { world, events } = reporting(Array(40).fill("again"));
    world.settle();
    expect(events()).toMatchObject([{ message: "again", count: 25, source: { component: "reporter" } }]);
  });

  test("from the tenth message for one reason on, they are combined", () => {
    const { world, events } = reporting(Array.from({ length: 12 }, (_, index) => `pod ${index}`));
    world.settle();
    expect(events()).toHaveLength(10);
    expect(events().at(-1)).toMatchObject({ message: "(combined from similar events): pod 11", count: 3 });
  });
});

test("adding an unrelated object renames nothing", () => {
  const generated = (others) => {
    const { api } = createWorld().cluster();
    for (const generateName of others) api.create(ConfigMap, "default", { metadata: { generateName } }, by);
    const { name, uid } = api.create(ConfigMap, "default", { metadata: { generateName: "web-" } }, by).metadata;
    return { name, uid };
  };

  expect(generated(["db-", "cache-"])).toEqual(generated([]));
});

test("the clusters of a world share a clock and nothing else", () => {
  const world = createWorld({ clusters: { eu: { nodes: 1 }, us: { nodes: 2 } } });
  world.cluster("eu").api.create(ConfigMap, "default", { metadata: address }, by);

  expect(world.clusters.map(({ api }) => api.list(api.catalog.named("no")).length)).toEqual([1, 2]);
  expect(world.cluster("us").api.find(ConfigMap, address)).toBeUndefined();
});
