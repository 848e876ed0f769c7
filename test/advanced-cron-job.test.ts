import { Job } from "@orrery/builtins";
import { controllerReference, HOUR, keyOfObject, MINUTE, SECOND, withMetadata } from "@orrery/model";
import { startController } from "@orrery/runtime";
import { createWorld } from "@orrery/world";
import { filter } from "rxjs";
import { describe, expect, test, vi } from "vitest";
import { at, by, refusal } from "./support/api-server.ts";
import passes from "./vectors/cron-advancedcronjob-reconcile.json" with { type: "json" };
import reviews from "./vectors/cron-advancedcronjob-webhook.json" with { type: "json" };
import timeZones from "./vectors/cron-time-zones.json" with { type: "json" };

const DENIED = 'admission webhook "vadvancedcronjob.kb.io" denied the request: ';
const SCHEDULED_AT = "apps.kruise.io/scheduled-at";

const pod = { spec: { restartPolicy: "Never", containers: [{ name: "main", image: "work" }] } };
const jobTemplate = { spec: { template: pod } };

function start(options = {}) {
  const world = createWorld(options);
  const { api } = world.cluster();
  const kind = api.catalog.named("acj");
  const create = (spec, name = "tidy") =>
    api.create(
      kind,
      "default",
      {
        apiVersion: kind.apiVersion,
        kind: kind.kind,
        metadata: { name },
        spec: { schedule: "@hourly", template: { jobTemplate }, ...spec },
      },
      by,
    );
  const merge = (spec) => api.patch(kind, at("tidy"), { type: "merge", body: { spec } }, by);
  const warnings = () => world.warnings.list().map(({ message }) => message);
  return { world, api, kind, create, merge, warnings, advance: (time) => world.advanceTo(world.now() + time) };
}

describe("the webhooks", () => {
  test.each(reviews)("answer as the real one: %#", ({ input: { object, oldObject }, expected }) => {
    const { api, kind } = start();
    api.create(api.catalog.named("Namespace"), undefined, { metadata: { name: "ops" } }, by);
    const old = oldObject && api.create(kind, "ops", withMetadata(oldObject, { resourceVersion: undefined }), by);
    const send = () =>
      old
        ? api.update(kind, old.metadata, withMetadata(object, { resourceVersion: old.metadata.resourceVersion }), by)
        : api.create(kind, "ops", object, by);
    const crash = `spec.schedule: Invalid value: "TZ=UTC": expected a space and a schedule after the time zone: TZ=UTC`;
    if (expected.allowed) expect(send().spec.schedule).toBe(object.spec.schedule);
    else expect(refusal(send)).toEqual({ code: 422, message: DENIED + (expected.panic ? crash : expected.message) });
  });

  test.each(timeZones)("judge the time zone $input", ({ input: timeZone, expected: { advancedCronJob: faults } }) => {
    const send = () => start().create({ timeZone });
    if (faults === null) expect(send().spec.timeZone).toBe(timeZone);
    else expect(refusal(send).message).toBe(DENIED + faults);
  });

  test("default the spec and its pod, and not the Job", () => {
    const { spec } = start().create({});
    expect(spec).toMatchObject({
      concurrencyPolicy: "Allow",
      paused: false,
      successfulJobsHistoryLimit: 3,
      failedJobsHistoryLimit: 1,
    });
    expect(Object.keys(spec.template.jobTemplate.spec)).toEqual(["template"]);
    expect(spec.template.jobTemplate.spec.template.spec.dnsPolicy).toBe("ClusterFirst");
  });

  test("hold a generateName to the rules of a name", () => {
    const { api, kind } = start();
    const body = { ...reviews[0].input.object, metadata: { generateName: "a.b-" } };
    expect(refusal(() => api.create(kind, "default", body, by)).message).toMatch(
      /\[metadata.generateName: .*, metadata.name: /,
    );
  });

  test("take an empty field of a BroadcastJob for an absent one", () => {
    const { create, merge } = start();
    create({ template: { broadcastJobTemplate: jobTemplate } });
    const broadcastJobTemplate = {
      metadata: {},
      spec: { paused: false, failurePolicy: { type: "", restartLimit: 0 } },
    };
    expect(merge({ template: { broadcastJobTemplate } }).metadata.generation).toBe(1);
  });

  test.each([
    [{ schedule: undefined, template: undefined }, 422, /cannot be empty.*empty spec string.*must have one template/],
    [{ template: { jobTemplate: {} } }, 422, /request: spec.template.spec.containers: Required value$/],
    [{ template: { broadcastJobTemplate: {} } }, 422, /request: spec.template.spec.containers: Required value$/],
    [{ template: { jobTemplate: { spec: { backoffLimit: "x" } } } }, 400, /"madvancedcronjob.kb.io".*cannot unmarshal/],
    [{ template: { jobTemplate: null } }, 422, /must have one template/],
    [{ template: [] }, 400, /spec.template must be an object/],
    [{ schedule: 5 }, 422, /is invalid: .*spec.schedule/],
    [{ concurrencyPolicy: "Queue" }, 422, /is invalid: .*Unsupported value: "Queue"/],
  ])("refuse %j", (spec, code, message) => {
    expect(refusal(() => start().create(spec))).toMatchObject({ code, message: expect.stringMatching(message) });
  });
});

describe("the controller", () => {
  const disable = createWorld().controllers.map(({ name }) => name);

  test.each(passes)(
    "makes the real one's pass: %#",
    ({ input: { name, createdAt, now, spec, children }, expected }) => {
      const { world, api, kind, create } = start({ start: Date.parse(createdAt), disable });
      const cluster = world.cluster();
      const ownerReferences = [controllerReference(create(spec, name))];
      for (const child of children) {
        const metadata = { name: child.name, annotations: { [SCHEDULED_AT]: child.scheduledAt }, ownerReferences };
        const job = api.create(Job, "default", { metadata, ...jobTemplate }, by);
        world.settle();
        const status = { startTime: child.startTime, conditions: [{ type: child.state, status: "True" }] };
        cluster.cache.objects.table(Job).set(keyOfObject(job), { ...job, status });
      }
      world.advanceTo(Date.parse(now));
      const changes = [];
      api.store.changes.subscribe((change) => change.resource === Job.resource && changes.push(change));
      const setTimer = vi.spyOn(world.kernel, "at");

      // It hears of nothing after its first listing, and so it makes one pass.
      const controller = world.controller("advancedcronjob");
      const listing = (context) => (of) => context.changes(of).pipe(filter(({ reason }) => reason === "listed"));
      const run = (context) => controller.run({ ...context, changes: listing(context) });
      startController({ ...controller, run }, cluster, world).subscribe();
      world.settle();

      const { status } = api.find(kind, at(name));
      const written = (verb) => changes.filter(({ type }) => type === verb).map(({ object }) => object.metadata);
      const [created] = written("create");
      const [[wakeAt] = []] = setTimer.mock.calls;
      expect({
        active: status.active?.map((reference) => reference.name) ?? [],
        lastScheduleTime: status.lastScheduleTime ?? null,
        deleted: written("delete").map((metadata) => metadata.name),
        created: created ? { name: created.name, scheduledAt: created.annotations[SCHEDULED_AT] } : null,
        requeueAfterSeconds: wakeAt ? (wakeAt - world.now()) / SECOND : null,
      }).toEqual(expected);
    },
  );

  test.each([
    [100, []],
    [
      101,
      [
        {
          object: "AdvancedCronJob default/tidy",
          count: 1,
          message: expect.stringMatching(/stalled.*startingDeadlineSeconds/),
        },
      ],
    ],
  ])("after %i missed times warns of %j", (minutes, expected) => {
    const { world, create, merge, advance } = start();
    create({ schedule: "* * * * *", paused: true });
    advance(minutes * MINUTE);
    merge({ paused: false });
    advance(HOUR);
    expect(world.warnings.list()).toEqual(expected);
  });

  test.each([
    [{ schedule: "0 0 30 2 *" }, [/never runs/]],
    [{ successfulJobsHistoryLimit: 0 }, [/same start time again/]],
    [{ successfulJobsHistoryLimit: 0, startingDeadlineSeconds: 5 }, []],
    [
      { template: { jobTemplate: { spec: { template: { spec: { containers: pod.spec.containers } } } } } },
      [/restartPolicy/],
    ],
  ])("with %j warns of %s", (spec, expected) => {
    const { create, advance, warnings } = start();
    create(spec);
    advance(HOUR + MINUTE);
    expect(warnings()).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  });

  test("never settles with no history and work that takes no time", () => {
    const { create, advance } = start({ pods: [{ image: "work", runFor: 0 }] });
    create({ successfulJobsHistoryLimit: 0 });
    expect(() => advance(HOUR)).toThrow(/never settles.*advancedcronjob/);
  });

  test.each(["Foreground", "Background"])("lets a deletion in the %s end", (propagationPolicy) => {
    const { world, api, kind, create, advance } = start();
    create({});
    advance(HOUR);
    api.delete(kind, at("tidy"), { propagationPolicy }, by);
    world.settle();
    expect([api.find(kind, at("tidy")), api.find(Job, at("tidy-1767229200"))]).toEqual([undefined, undefined]);
  });
});
