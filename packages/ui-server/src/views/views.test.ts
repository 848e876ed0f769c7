import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { History } from "@orrery/history";
import { parseYaml } from "@orrery/yaml";
import { expect, test } from "vitest";
import {
  allChanges,
  branchesOf,
  configMap,
  deployment,
  fleetOf,
  outline,
  recorded,
  ROOT,
  scratchFile,
  shipped,
  viewsOfTrace,
} from "../../test/recorded.ts";

const web = () =>
  recorded(
    [
      { apply: deployment("web", 2), note: "Two pods." },
      { advance: "1m" },
      { delete: { kind: "Deployment", name: "web" } },
    ],
    { name: "a short life" },
  );

const changeTo = (views, kind, wanted) =>
  allChanges(views).find(({ type, object }) => type === wanted && object.kind === kind);

test("a summary has the title, the steps, and a lane for each writer since the clusters came up", async () => {
  const views = await web();
  const { title, firstVersion, lanes, marks } = views.summary();
  expect(title).toBe("a short life");
  expect(firstVersion).toBe(changeTo(views, "Deployment", "create").version - 1);
  expect(lanes.slice(0, 3)).toEqual(["scenario", "deployment", "replicaset"]);
  expect(lanes).not.toContain("setup");
  expect(marks.map(({ text }) => text)).toEqual(["apply", "advance", "delete", "expect"]);
  expect(marks[0]).toMatchObject({ type: "step", step: 1, note: "Two pods.", after: firstVersion });
});

test.each([1, 7, 1000])("a timeline of %i columns counts each change once, and no Event", async (columns) => {
  const views = await web();
  const { lanes, clock } = views.timeline({ from: 1, to: views.summary().lastVersion, columns });
  const cells = Object.values(lanes);
  expect(Math.max(clock.length, ...cells.map((lane) => lane.length))).toBeLessThanOrEqual(columns);
  expect(cells.flat().reduce((sum, { count }) => sum + count, 0)).toBe(allChanges(views).length);
  expect(clock.at(-1)).toEqual({
    version: changeTo(views, "Deployment", "delete").version,
    time: Date.UTC(2026, 0, 1, 0, 1),
  });
});

test("changes come nearest first, in both directions", async () => {
  const views = await web();
  const all = allChanges(views);
  const { version } = all[40];
  expect(all.map(({ object }) => object.kind)).not.toContain("Event");
  expect(views.changes({ version, direction: "after", count: 3 })).toEqual(all.slice(41, 44));
  expect(views.changes({ version, direction: "before", count: 99 })).toEqual(all.slice(0, 40).toReversed());
});

test("a change has its two sides, its causes and its effects", async () => {
  const views = await web();
  const pod = views.change(changeTo(views, "Pod", "create"));
  expect(pod.causes.map(({ object }) => object.kind)).toEqual(["Deployment", "ReplicaSet"]);
  expect(pod.effects.map(({ writer }) => writer)).toContain("lifecycle.scheduler");
  expect(pod).toMatchObject({
    before: undefined,
    after: expect.stringMatching(/^apiVersion: v1\nkind: Pod\n/),
    stale: [],
  });
  const deletion = views.change(changeTo(views, "Deployment", "delete"));
  expect(deletion.after).toBeUndefined();
  expect(parseYaml(deletion.before, { allowRepeatedKeys: false }).spec.replicas).toBe(2);
  expect(deletion.before).not.toContain("managedFields");
});

test("a change on a stale cache shows what that held beside the truth, in the words of `orrery why`", async () => {
  const views = await shipped("faults/lag.yaml", 1);
  const { version } = allChanges(views).findLast(({ type, isStale }) => type === "create" && isStale);
  const { stale, faults } = views.change({ version });
  expect(faults).toEqual(["replicaset sees changes to Pod 10s late"]);
  expect(stale[0].text).toMatch(/^its cache had 0 of the 3 Pods/);
  expect(stale[0].text).toBe(new History(views.log).tell(views.log.at(version)).stale[0].text);
  expect(stale[0].rows).toHaveLength(3);
  expect(stale[0].rows[0]).toMatchObject({ subject: expect.stringMatching(/^Pod default\/web-/), held: "not there" });
  expect(stale[0].rows[0].actual).toMatch(/^(Pending|Running) \(version \d+\)$/);
});

test("an object has its state at the moment, its history, its Events so far, and the story of its name", async () => {
  const views = await web();
  const { version, object } = changeTo(views, "ReplicaSet", "create");
  const at = (moment) => views.object({ uid: object.uid, version: moment });
  expect([version - 1, version, Infinity].map((moment) => at(moment).presence)).toEqual(["not yet", "exists", "gone"]);
  expect(at(version)).toMatchObject({ health: "progressing", status: "0/2 ready", events: [] });
  const { events, history, changeCount, naming } = at(Infinity);
  expect(events.map(({ reason }) => reason)).toEqual(["SuccessfulCreate", "SuccessfulCreate"]);
  expect(history).toEqual(allChanges(views).filter((change) => change.object.uid === object.uid));
  expect(changeCount).toBe(history.length);
  expect(naming).toMatchObject({ site: "deployment.replicaset", problems: [] });
});

test("a long history is shown around the moment", async () => {
  const views = await recorded(
    Array.from({ length: 120 }, (_, round) => ({ apply: { ...configMap("a"), data: { round: `${round}` } } })),
  );
  const { version, object } = allChanges(views).at(-60);
  const { history, changeCount } = views.object({ uid: object.uid, version });
  expect([changeCount, history.length, history[24].version]).toEqual([120, 50, version]);
});

test("a name problem shows on its object from when it is found", async () => {
  const views = await shipped("propagation/names/one-work-for-two.yaml");
  const { after, text } = views.summary().marks.find(({ type }) => type === "problem");
  const flagged = (version) => branchesOf(fleetOf(views, version)).filter(({ hasNameProblem }) => hasNameProblem);
  expect(flagged(after - 1)).toEqual([]);
  const [{ object }] = flagged(after + 20);
  expect(object).toMatchObject({ kind: "Work", name: "settings-74f89fc996" });
  expect(views.object({ uid: object.uid, version: after + 20 }).naming.problems).toContain(text);
});

test("JSON lines give the answers that a database does", async () => {
  const [database, lines] = [await shipped("faults/lag.yaml", 1), await shipped("faults/lag.yaml", 1, "trace.jsonl")];
  const answers = (views) => [
    views.summary(),
    allChanges(views).map((row) => [views.change(row), fleetOf(views, row.version)]),
  ];
  expect(answers(lines)).toEqual(answers(database));
});

test.each(["1/world.db", "1/world.jsonl", "2/world.db", "2/world.jsonl"])("the stored trace %s opens", (name) => {
  const file = scratchFile(name.slice(2));
  writeFileSync(file, gunzipSync(readFileSync(join(ROOT, "test/formats", `${name}.gz`))));
  const views = viewsOfTrace(file);
  const { firstVersion, lanes } = views.summary();
  expect(lanes[0]).toBe("scenario");
  expect(fleetOf(views, firstVersion).clusters[1]).toMatchObject({ name: "eu", memberOf: "hub", roots: [] });
  expect(outline(fleetOf(views).clusters[1].roots.slice(0, 1))).toEqual([
    "Job progressing Running, 0/1",
    "  Pod healthy Running",
  ]);
  expect(views.change(changeTo(views, "Pod", "create")).causes[0].writer).toBe("scenario");
});
