// A world that is saved and started again goes on as if it had never stopped.
import { ConfigMap, Deployment, Pod } from "@orrery/builtins";
import { ChangeLog } from "@orrery/store";
import { World } from "@orrery/world";
import { expect, onTestFinished, test } from "vitest";
import { Folder } from "./support/command.ts";
import { deployment, fleetScenario, policy } from "./support/fleets.ts";

async function restartedAfter(...steps) {
  const folder = new Folder({ "a.json": fleetScenario(...steps) });
  expect((await folder.orrery("run", "a.json", "--trace", "world.db")).status).toBe(0);
  const world = new World({}, ChangeLog.inFile(folder.at("world.db")));
  onTestFinished(() => world.close());
  const after = world.store.version;
  world.settle();
  const writes = [...world.store.log.read({ after })].map(
    ({ type, resource, reason }) => `${type} ${resource}: ${reason}`,
  );
  return { world, writes };
}

const BY = { writer: "test", reason: "test" };
const SYNC_REPORTED = "create events: reports SyncWorkSucceed";

test("a fleet at rest only reports one more sync of each binding, on it and on its template", async () => {
  const { writes } = await restartedAfter({ apply: deployment("db", 1) }, { advance: "1m" });

  expect(writes).toEqual(Array(4).fill(SYNC_REPORTED));
});

test("an edit of a Lazy policy still waits for one of the template", async () => {
  const placement = { clusterAffinity: { clusterNames: ["eu"] } };
  const { world, writes } = await restartedAfter({ apply: policy({ activationPreference: "Lazy", placement }) });

  expect(new Set(writes)).toEqual(new Set([SYNC_REPORTED]));
  expect(world.cluster("us").api.list(Pod)).toHaveLength(2);
});

test("an edit that no controller had seen before the stop reaches the members", async () => {
  const edit = { patch: { kind: "Deployment", name: "web", merge: { spec: { minReadySeconds: 7 } } }, settle: false };
  const { world } = await restartedAfter(edit);

  expect(world.cluster("eu").api.list(Deployment)).toMatchObject([{ spec: { minReadySeconds: 7 } }]);
});

test("random streams that a commit has put out of memory go on where they were", () => {
  const draws = (between) => {
    const world = new World({ clusters: {} });
    onTestFinished(() => world.close());
    const round = () => Array.from({ length: 1500 }, (_, job) => world.chance.stream(`job-${job}`).uuid());
    const [first, stream] = [round(), world.chance.stream("job-0")];
    between(world);
    return { isKept: world.chance.stream("job-0") === stream, values: [...first, ...round()] };
  };

  expect(draws((world) => world.commit())).toEqual({ isKept: false, values: draws(() => {}).values });
});

test("a served world keeps the positions of only so many streams, and still draws no value twice", () => {
  const file = new Folder().at("world.db");
  const uids = [];
  for (const jobs of [13_000, 13_000, 10]) {
    const world = new World({ clusters: { main: { nodes: 0 } } }, ChangeLog.inFile(file));
    const { api } = world.cluster();
    for (let job = 0; job < jobs; job++) {
      const { metadata } = api.create(ConfigMap, "default", { metadata: { generateName: `job-${job}-` } }, BY);
      api.delete(ConfigMap, metadata, {}, BY);
      uids.push(metadata.uid);
    }
    world.commit();
    world.compact();
    world.commit();
    expect(world.store.log.statesNamed("stream ").length).toBeLessThan(100);
    world.close();
  }

  expect(new Set(uids).size).toBe(26_010);
});
