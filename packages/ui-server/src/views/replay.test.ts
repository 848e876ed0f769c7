import { ChangeLog, ClusterStore, Store, writeTrace } from "@orrery/store";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { branchesOf, everyItem, fleetOf, scratchFile, shipped, viewsOfTrace } from "../../test/recorded.ts";
import { Views } from "./views.ts";

const by = { writer: "test", reason: "a test" };

/** A log that is written to directly, so that it can hold what no API server would take. */
function handWritten() {
  const log = new ChangeLog();
  const store = new Store({ now: () => 0 }, log);
  const cluster = new ClusterStore(store, "main");
  const find = (name) => cluster.objects.table({ resource: "things" }).get(name);
  function put(name, phase = "Ready", owner?) {
    const old = find(name);
    const ownerReferences = owner && [{ uid: find(owner)?.metadata.uid ?? "gone", controller: true }];
    const metadata = { name, uid: old?.metadata.uid ?? `uid-${store.version}`, ownerReferences };
    cluster.write(old ? "update" : "create", "things", { kind: "Thing", metadata, status: { phase } }, by);
  }
  const remove = (name) => find(name) && cluster.write("delete", "things", find(name), by);
  return { log, store, put, remove, views: new Views(log) };
}

/** The objects at a version. What the latest change deleted is drawn once more, and so is left in. */
function replay(log, version) {
  const changes = [...log.read()].filter((change) => change.version <= version && change.resource !== "events");
  const objects = new Map();
  for (const change of changes) {
    if (change.type !== "delete") objects.set(change.object.metadata.uid, change.object);
    else if (change !== changes.at(-1)) objects.delete(change.object.metadata.uid);
  }
  return objects;
}

const names = fc.constantFrom("a", "b", "c", "d", "e", "f");
const writes = fc.array(
  fc.record({
    name: names,
    phase: fc.constantFrom("Ready", "Pending", "Failed", undefined),
    owner: fc.option(names, { nil: undefined }),
    ask: fc.nat(),
  }),
  { minLength: 1, maxLength: 30 },
);

test("the fleet at any version of a growing log equals a replay, whatever rings its owners form", () => {
  fc.assert(
    fc.property(writes, (steps) => {
      const { log, store, put, remove, views } = handWritten();
      put("lasting");
      for (const { name, phase, owner, ask } of steps) {
        if (phase) put(name, phase, owner);
        else remove(name);
        const version = 1 + (ask % store.version);
        const drawn = branchesOf(fleetOf(views, version)).map(({ object, status }) => `${object.uid} ${status}`);
        const wanted = [...replay(log, version)].map(([uid, { status }]) => `${uid} ${status.phase}`);
        expect(drawn.toSorted()).toEqual(wanted.toSorted());
      }
      log.close();
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("the fleet of a real run, asked in any order, has the pods of a replay under their owners", async () => {
  const views = await shipped("deployments/strategies.yaml");
  const { firstVersion, lastVersion } = views.summary();
  fc.assert(
    fc.property(fc.integer({ min: firstVersion, max: lastVersion }), (version) => {
      const drawn = branchesOf(fleetOf(views, version))
        .filter(({ object }) => object.kind === "ReplicaSet")
        .flatMap(({ object, children }) => children.map((child) => `${object.uid} ${child.object.uid}`));
      const pods = [...replay(views.log, version).values()].filter(({ kind }) => kind === "Pod");
      expect(drawn.toSorted()).toEqual(
        pods.map(({ metadata }) => `${metadata.ownerReferences[0].uid} ${metadata.uid}`).toSorted(),
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("a chain of owners without end is cut into trees, and folded", () => {
  const { log, put, views } = handWritten();
  onTestFinished(() => log.close());
  for (let link = 0; link < 5000; link++) put(`link-${link}`, "Ready", `link-${link - 1}`);
  const items = everyItem(fleetOf(views).clusters[0].roots);
  expect(items.length).toBeLessThan(200);
  expect(items.at(-1)).toMatchObject({ type: "fold", counts: { healthy: expect.any(Number) } });
});

test("a compacted log gives the same answers to views that followed it, fell behind, or came later", () => {
  const { log, store, put, remove, views: following } = handWritten();
  onTestFinished(() => log.close());
  const behind = new Views(log);
  for (const name of ["untouched", "gone", "busy"]) put(name);
  const gone = branchesOf(fleetOf(behind))[1].object.uid;
  remove("gone");
  for (let round = 0; round < 31_000; round++) {
    put("busy", `round ${round}`);
    if (round % 4000 !== 0) continue;
    fleetOf(following);
    log.compact();
  }
  log.compact();
  const trace = scratchFile("trace.db");
  writeTrace(log, trace);

  for (const views of [following, behind, new Views(log), viewsOfTrace(trace)]) {
    expect(views.summary()).toMatchObject({ firstVersion: 10_001, lastVersion: store.version });
    const shown = branchesOf(fleetOf(views, 5)).map(({ object, status }) => `${object.name} ${status}`);
    expect(shown).toEqual(["untouched Ready", "busy round 9995"]);
    expect(views.object({ uid: "uid-2", version: store.version }).changeCount).toBe(21_005);
    expect(() => views.object({ uid: gone, version: 3 })).toThrow("no such object");
    expect(() => views.change({ version: 50 })).toThrow("no change 50");
  }
});
