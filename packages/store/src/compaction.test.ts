import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ChangeLog, ClusterStore, Store } from "./index.ts";

const by = { writer: "test", reason: "a test" };

function storeInFile() {
  const folder = mkdtempSync(join(tmpdir(), "orrery-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "world.db");
  const log = ChangeLog.inFile(file);
  const cluster = new ClusterStore(new Store({ now: () => 0 }, log), "main");
  const write = (type, name, data?) => cluster.write(type, "things", { metadata: { name }, data }, by);
  return { file, log, write, store: cluster.shared };
}

test("compaction drops old history, and keeps every object and the latest 20,000 changes whole", () => {
  const { file, log, write, store } = storeInFile();
  store.mark({ type: "scenario", text: "kept for ever" });
  store.mark({ type: "step", text: "old" });
  for (const name of ["untouched", "gone", "busy"]) write("create", name);
  write("delete", "gone");
  for (let round = 0; round < 31_000; round++) write("update", "busy", round);
  store.mark({ type: "step", text: "recent" });

  log.compact();
  log.commit(new Map([["clock", 5]]));
  log.close();

  const reopened = ChangeLog.inFile(file);
  const { version, objects, state } = reopened.takeSaved();
  expect([version, reopened.compactedVersion, state.get("clock")]).toEqual([31_004, 10_000, 5]);
  expect(objects.map(({ key, object }) => [key, object.data])).toEqual([
    ["untouched", undefined],
    ["busy", 30_999],
  ]);
  expect([...reopened.read({ first: 3 })].map((change) => change.version)).toEqual([1, 10_000, 10_001]);
  expect(reopened.at(10_001).old.data).toBe(9995);
  expect(reopened.marks().map(({ text }) => text)).toEqual(["kept for ever", "recent"]);
  reopened.close();
});

test("what was not committed is not there after a restart, however much it was", () => {
  const { file, log, write } = storeInFile();
  write("create", "kept");
  log.commit(new Map([["clock", 0]]));
  for (let round = 0; round < 2000; round++) write("create", `lost-${round}`);
  log.close();

  const reopened = ChangeLog.inFile(file);
  expect(reopened.takeSaved().objects.map(({ key }) => key)).toEqual(["kept"]);
  reopened.close();
});
