// What the CronJob controller promises under conditions that a scenario cannot set up, and what long runs rely on.
import { CronJob, Event, Job } from "@orrery/builtins";
import { ApiError, HOUR, MINUTE } from "@orrery/model";
import { createWorld } from "@orrery/world";
import { expect, test } from "vitest";
import { by } from "./support/api-server.ts";

const address = { namespace: "default", name: "report" };
const template = { spec: { restartPolicy: "Never", containers: [{ name: "main", image: "work:1" }] } };

function start(options = {}) {
  const world = createWorld(options);
  const { api, cache } = world.cluster();
  const spec = { schedule: "@hourly", jobTemplate: { spec: { template } } };
  return {
    api,
    events: () => cache.objects.all(Event),
    jobs: () => cache.objects.all(Job).map(({ metadata }) => metadata.name),
    addCronJob: () => api.create(CronJob, "default", { metadata: address, spec }, by),
    advance: (time) => world.advanceTo(world.now() + time),
  };
}

function refusingOnce(refused, operation) {
  let hasRefused = false;
  function validate({ kind, object }) {
    if (hasRefused || kind.resource !== refused.resource) return;
    hasRefused = true;
    throw ApiError.forbidden(kind, object.metadata.name, "not now");
  }
  return { extensions: [{ name: "refusal", admission: [{ operations: [operation], validate }] }] };
}

test.each([
  ["Job", refusingOnce(Job, "create"), "FailedCreate"],
  ["status", refusingOnce(CronJob, "update"), "UnexpectedJob"],
])("a run whose %s is refused at first starts once, and is written down", (_, options, reason) => {
  const { api, addCronJob, advance, events, jobs } = start(options);
  addCronJob();
  advance(HOUR + MINUTE);
  expect(jobs()).toEqual(["report-29453820"]);
  expect(api.get(CronJob, address).status.lastScheduleTime).toBe("2026-01-01T01:00:00Z");
  expect(events().map((event) => event.reason)).toContain(reason);
});

test("past 10,000 Events the oldest go, but none before its hour", { timeout: 60_000 }, () => {
  const { api, advance, events } = start();
  for (let index = 0; index < 10_002; index++) {
    api.create(Event, "default", { metadata: { name: `e${index}` }, involvedObject: address }, by);
  }
  advance(HOUR - 1);
  expect(events()).toHaveLength(10_002);
  advance(1);
  expect(events()).toHaveLength(10_000);
  expect(events()[0].metadata.name).toBe("e2");
});
