// Each folder here holds what `orrery run scenario.yaml --trace` wrote in one format version. Never write them anew:
// they stand for the files that users have.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { Folder } from "../support/command.ts";
import { startServer } from "../support/serve.ts";

function folderWith(version, name) {
  const folder = new Folder();
  writeFileSync(folder.at(name), gunzipSync(readFileSync(join(import.meta.dirname, version, `${name}.gz`))));
  return folder;
}

test.each(["world.db", "world.jsonl"])("why reads %s of format 1", async (name) => {
  const { report } = await folderWith("1", name).json("why", name, "pod/report-*");

  expect(report.objects).toMatchObject([{ cluster: "eu", naming: { site: "job.pod" } }]);
  expect(report.objects[0].causes.map(({ object }) => object)).toContain("Job default/report");
});

test("a world of format 1 goes on where it stopped", async () => {
  const { send } = await startServer(["--db", "world.db", "--speed", "0"], folderWith("1", "world.db"));

  expect((await send("POST", "/orrery/clock/advance?by=1h")).body.time).toBe("2026-01-01T01:30:00Z");
  const { status } = (await send("GET", "/apis/batch/v1/namespaces/default/jobs/report")).body;
  expect(status).toMatchObject({ succeeded: 1, completionTime: "2026-01-01T01:00:00Z" });
  expect((await send("GET", "/clusters/eu/api/v1/pods")).body.items).toHaveLength(1);
});
