import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { ClusterStore, openTrace, Store, writeTrace } from "./index.ts";

const by = { writer: "test", reason: "it's '); DROP TABLE changes; --" };
const thing = (name, data) => ({ apiVersion: "v1", kind: "Thing", metadata: { name, uid: `uid-${name}` }, data });

function history() {
  const store = new Store({ now: () => 1500 });
  const [eu, us] = [new ClusterStore(store, "eu"), new ClusterStore(store, "us")];
  store.mark({ type: "scenario", text: "before any change", note: "two\nlines", file: "a.yaml", line: 1 });
  eu.write("create", "things", thing("a", 1), by);
  us.write("create", "things", thing("b", 1), by);
  eu.write("update", "things", thing("a", 2), {
    ...by,
    cause: 1,
    stale: [{ cluster: "us", resource: "things", key: "b", actual: 2 }],
  });
  store.mark({ type: "step", text: "fault", step: 2 });
  store.mark({ type: "fault", text: "us is cut off", data: { partition: "us" } });
  eu.write("create", "others", thing("c", 1), { ...by, naming: { site: "s", scheme: "u", source: "a", inputs: {} } });
  eu.write("delete", "things", thing("a", 2), by);
  store.mark({ type: "failure", text: "after the last change" });
  return { store, eu, us };
}

test("one count orders the changes of all clusters, each with its writer, reason and cause", () => {
  const { store } = history();

  expect([...store.log.read()].map(({ version, cluster, type }) => `${version} ${cluster} ${type}`)).toEqual([
    "1 eu create",
    "2 us create",
    "3 eu update",
    "4 eu create",
    "5 eu delete",
  ]);
  expect(store.log.at(3)).toMatchObject({ ...by, time: 1500, cause: 1, object: { data: 2 }, old: { data: 1 } });
  expect(store.size).toBe(2);
});

test.each([
  [{}, [1, 2, 3, 4, 5]],
  [{ cluster: "eu", resource: "things" }, [1, 3, 5]],
  [{ key: "a", after: 1 }, [3, 5]],
  [{ after: 0, first: 2 }, [1, 2]],
  [{ after: 5 }, []],
  [{ cluster: "eu", last: 2 }, [4, 5]],
  [{ last: 0 }, []],
  [{ onlyStale: true, last: 9 }, [3]],
])("the log answers %j alike from memory and from SQLite", (query, versions) => {
  const { log } = history().store;
  const fromMemory = [...log.read(query)];
  log.commit();

  expect(fromMemory.map(({ version }) => version)).toEqual(versions);
  expect([...log.read(query)]).toEqual(fromMemory);
});

test("a log that outgrows memory keeps every change, in order", () => {
  const { store, eu } = history();
  for (let data = 1; data <= 31_000; data++) eu.write("update", "others", thing("c", data), by);

  expect([...store.log.read({ resource: "others" })].map(({ object }) => object.data)).toEqual([
    1,
    ...Array.from({ length: 31_000 }, (_, index) => index + 1),
  ]);
  expect(store.log.marks()).toHaveLength(4);
});

test("a watch resumes after a version from the log, and goes on with new changes", () => {
  const { eu, us } = history();
  const seen = [];
  eu.watch("things", 1).subscribe(({ version }) => seen.push(version));

  us.write("update", "things", thing("b", 2), by);
  eu.write("create", "things", thing("d", 1), by);

  expect(seen).toEqual([3, 5, 7]);
});

test("the log holds every change across its batches", () => {
  const { store, eu } = history();
  for (let index = 0; index < 1200; index++) eu.write("update", "others", thing("c", index), by);

  expect([...store.log.read({ key: "c" })]).toHaveLength(1201);
  expect([...store.log.read({ key: "c", last: 2 })].map(({ object }) => object.data)).toEqual([1198, 1199]);
});

describe("traces", () => {
  let folder;
  beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), "orrery-"))));
  afterEach(() => rmSync(folder, { recursive: true }));

  function saved(name) {
    writeTrace(history().store.log, join(folder, name));
    return join(folder, name);
  }

  test.each(["trace.db", "trace.jsonl"])("%s opens as the log that was saved", (name) => {
    expect([...openTrace(saved(name)).read()]).toEqual([...history().store.log.read()]);
    expect(openTrace(saved(name)).marks()).toEqual(history().store.log.marks());
    expect(readdirSync(folder)).toEqual([name]);
  });

  test("every line is one change, and carries the marks that follow it", () => {
    const lines = readFileSync(saved("trace.jsonl"), "utf8")
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));

    expect(
      lines.map(({ version, marks = [] }) => [version, ...marks.map(({ type, after }) => `${type} ${after}`)]),
    ).toEqual([[1, "scenario 0"], [2], [3, "step 3", "fault 3"], [4], [5, "failure 5"]]);
  });

  test("a database shows the objects that exist to plain SQL", () => {
    expect(new Database(saved("trace.db")).prepare("SELECT key FROM objects").pluck().all()).toEqual(["b", "c"]);
  });

  test("lines open with a byte order mark and CRLF too", () => {
    const file = saved("trace.jsonl");
    writeFileSync(file, `\uFEFF${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`);
    expect([...openTrace(file).read()]).toHaveLength(5);
  });

  test("a newer format is refused, with the way out", () => {
    const [database, lines] = [saved("trace.db"), saved("trace.jsonl")];
    new Database(database).exec("PRAGMA user_version = 99").close();
    writeFileSync(lines, readFileSync(lines, "utf8").replace('"format":2', '"format":99'));

    for (const file of [database, lines]) expect(() => openTrace(file)).toThrow(/format version 99.*upgrade/);
  });

  test("what is no trace is refused by name", () => {
    const [foreign, text, lines] = ["foreign.db", "text.db", "cut.jsonl"].map((name) => join(folder, name));
    new Database(foreign).exec("CREATE TABLE mine (id)").close();
    writeFileSync(text, "no database at all, but long enough to be mistaken for one");
    writeFileSync(lines, readFileSync(saved("trace.jsonl"), "utf8").slice(0, -20));

    expect(() => openTrace(foreign)).toThrow("foreign.db is not an Orrery database");
    expect(() => openTrace(text)).toThrow("text.db is not an Orrery database");
    expect(() => openTrace(lines)).toThrow("cut.jsonl:5: not a line of a trace");
    expect(() => openTrace(join(folder, "gone.db"))).toThrow("gone.db: no such file");
  });
});
