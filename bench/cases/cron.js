import { join } from "node:path";
import Database from "better-sqlite3";
import { duration, median, repeated, size, tenfold } from "../figures.js";
import { timeScenario, traceScenario } from "../orrery.js";

const BATCH_SIZE = 500;

const pod = { spec: { restartPolicy: "Never", containers: [{ name: "main", image: "report:1" }] } };

const scenario = (days, suspend = false) => ({
  name: "an hourly CronJob",
  steps: [
    {
      apply: {
        apiVersion: "batch/v1",
        kind: "CronJob",
        metadata: { name: "report" },
        spec: { schedule: "0 * * * *", timeZone: "Europe/Berlin", suspend, jobTemplate: { spec: { template: pod } } },
      },
    },
    { advance: `${days * 24}h1m` },
    { expect: { kind: "Job", count: suspend ? 0 : 3 } },
  ],
});

/** Stores the changes of a trace again, in a table like its own: each object is made JSON and inserted, and no more. */
function storeBare(trace, file) {
  const [source, target] = [new Database(trace, { readonly: true }), new Database(file)];
  target.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  target.exec(source.prepare("SELECT sql FROM sqlite_schema WHERE name = 'changes'").pluck().get());
  const read = source.prepare(`SELECT * FROM changes WHERE version > ? ORDER BY version LIMIT ${BATCH_SIZE}`).raw();
  const places = read.columns().map(() => "?");
  const insert = target.prepare(`INSERT INTO changes VALUES (${places.join(", ")})`);
  const store = target.transaction((batch) => batch.forEach(([row, body]) => insert.run(row, JSON.stringify(body))));
  let [changes, ms] = [0, 0];
  for (let rows = read.all(0); rows.length > 0; rows = read.all(changes)) {
    const batch = rows.map((row) => [row.slice(0, -1), JSON.parse(row.at(-1))]);
    const started = performance.now();
    store(batch);
    ms += performance.now() - started;
    changes += rows.length;
  }
  source.close();
  target.close();
  return { changes, ms };
}

export async function measure(scratch) {
  const year = await timeScenario(scenario(365), scratch);
  const trace = traceScenario(scenario(365), scratch);
  const bare = await repeated(3, (round) => storeBare(trace, join(scratch, `bare-${round}.db`)));
  const [{ changes }, bareMs] = [bare[0], median(bare.map(({ ms }) => ms))];
  const rate = (ms) => `${Math.round(changes / ms)},000 changes/s`;
  const decade = await timeScenario(scenario(3650), scratch, 1);
  const idle = await timeScenario(scenario(365, true), scratch, 5);
  const minute = await timeScenario(scenario(0, true), scratch, 5);
  return [
    {
      work: `a year of an hourly CronJob, ${changes} changes, whole process`,
      orrery: rate(year.ms),
      peer: `bare SQLite: ${rate(bareMs)}`,
      ratio: `${(bareMs / year.ms).toFixed(2)}×`,
      goal: "at least 0.25×",
      isMet: bareMs / year.ms >= 0.25,
    },
    tenfold("ten years of it", year.ms, decade.ms),
    tenfold("the same, peak memory", year.bytes, decade.bytes, size),
    {
      work: "an idle year, whole process",
      orrery: duration(idle.ms),
      peer: `an idle minute: ${duration(minute.ms)}`,
      ratio: `${(idle.ms / minute.ms).toFixed(1)}×`,
      goal: "at most 1.2×",
      isMet: idle.ms / minute.ms <= 1.2,
    },
  ];
}
