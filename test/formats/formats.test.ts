// Each folder here holds what `orrery run scenario.yaml --trace` wrote in one format version, or what
// `orrery explore --out` did. Never write them anew:
// they stand for the files that users have.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { ChangeLog, openTrace } from "@orrery/store";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { Folder } from "../support/command.ts";
import { startServer } from "../support/serve.ts";

function folderWith(version, name) {
  const folder = new Folder();
  writeFileSync(folder.at(name), gunzipSync(readFileSync(join(import.meta.dirname, version, `${name}.gz`))));
  return folder;
}

const VERSIONS = ["1", "2"];
const NAMES = ["world.db", "world.jsonl"];

test.each(VERSIONS.flatMap((version) => NAMES.map((name) => [name, version])))(
  "why reads %s of format %s",
  async (name, version) => {
    const { report } = await folderWith(version, name).json("why", name, "pod/report-*");

    expect(report.objects).toMatchObject([{ cluster: "eu", naming: { site: "job.pod" } }]);
    expect(report.objects[0].causes.map(({ object }) => object)).toContain("Job default/report");
  },
);

test.each(VERSIONS)("a world of format %s goes on where it stopped", async (version) => {
  const { send } = await startServer(["--db", "world.db", "--speed", "0"], folderWith(version, "world.db"));

  expect((await send("POST", "/orrery/clock/advance?by=1h")).body.time).toBe("2026-01-01T01:30:00Z");
  const { status } = (await send("GET", "/apis/batch/v1/namespaces/default/jobs/report")).body;
  expect(status).toMatchObject({ succeeded: 1, completionTime: "2026-01-01T01:00:00Z" });
  expect((await send("GET", "/clusters/eu/api/v1/pods?labelSelector=job-name")).body.items).toHaveLength(1);
});

function contentsOf(file) {
  const log = openTrace(file);
  const contents = { changes: [...log.read()], marks: log.marks() };
  log.close();
  return contents;
}

test.each(NAMES)("%s of format 2 has its stale caches and its marks", async (name) => {
  const folder = folderWith("2", name);
  const { report } = await folder.json("why", name, "pod/web-s5qvq");

  expect(report.objects[0].causes.at(-1)).toMatchObject({
    stale: [{ type: "missing", text: "its cache had 0 of the 7 Pods that existed under ReplicaSet web" }],
    faults: ["replicaset sees changes to Pod 5s late"],
  });
  expect(
    contentsOf(folder.at(name))
      .marks.map(({ type }) => type)
      .join(" "),
  ).toBe("scenario step step step step fault step step step heal step");
});

test.each(VERSIONS)("reading a database of format %s leaves it as it was, and gives what its lines give", (version) => {
  const [database, lines] = NAMES.map((name) => folderWith(version, name).at(name));
  const bytes = readFileSync(database);

  expect(contentsOf(database)).toEqual(contentsOf(lines));
  expect(readFileSync(database).equals(bytes)).toBe(true);
});

test("a database of format 1 is upgraded by its world's first commit, and loses nothing", () => {
  const folder = folderWith("1", "world.db");
  const before = contentsOf(folder.at("world.db"));
  const layoutAfter = (name, use) => {
    const log = ChangeLog.inFile(folder.at(name));
    use(log);
    log.close();
    const database = new Database(folder.at(name));
    const tables = ["changes", "objects", "marks", "state"].map((table) => database.pragma(`table_info(${table})`));
    const version = database.pragma("user_version", { simple: true });
    database.close();
    return { version, tables };
  };

  expect(layoutAfter("world.db", () => {}).version).toBe(1);
  expect(layoutAfter("world.db", (log) => log.commit())).toEqual(layoutAfter("new.db", () => {}));
  expect(contentsOf(folder.at("world.db"))).toEqual(before);
});

test("a finding of format 1 is read, and fails as it did", async () => {
  const finding = join(import.meta.dirname, "finding-1/finding.json");

  const { status, report } = await new Folder().json("run", "--replay", finding);

  expect(status).toBe(1);
  expect(report.scenarios).toMatchObject([
    { failure: { step: 2, line: 4 }, replay: { verdict: expect.stringMatching(/^(repeated|changed)$/) } },
  ]);
});
