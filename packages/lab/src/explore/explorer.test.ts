import { join } from "node:path";
import { discover } from "@orrery/scenario";
import { describe, expect, test } from "vitest";
import { configMap, deployment, folderWith, steps, WEB } from "../../../scenario/test/harness.ts";
import { Explorer } from "../index.ts";

async function explorerOf(text, options = {}, files = {}) {
  const folder = folderWith({ "scenario.yaml": text, "web.yaml": deployment("web"), ...files });
  const explorer = await Explorer.of(discover([join(folder, "scenario.yaml")])[0], options);
  expect(explorer.undisturbed.failure).toBeUndefined();
  return explorer;
}

async function firstFinding(explorer) {
  for (let run = 0; run < 200; run++) {
    const trial = await explorer.run(run);
    if (trial.failure) return trial;
  }
  throw new Error("nothing was found");
}

const THREE_PODS = steps("always: {kind: Pod, count: {max: 3}}", WEB, "expect: {kind: Pod, count: 3}");
const CARELESS = `settings: {replicaset.expectations: false}\n${THREE_PODS}`;

const lag = (step, controller, kind, by = 1000) => ({ step, fault: { lag: { controller, kind, by } }, lasts: by });
const crash = (step, controller, afterWrites, down = 1000) => ({
  step,
  fault: { crash: { controller, afterWrites, down } },
  lasts: down,
});
const hold = (step, actor, from = 1, tasks = 1000) => ({ step, hold: { cluster: "main", ...actor }, from, tasks });

describe("runs", () => {
  test("a run depends on its number, not on the runs before it, and its plan repeats it after a trip through JSON", async () => {
    const [one, other] = [await explorerOf(THREE_PODS), await explorerOf(THREE_PODS)];
    const trials = [];
    for (let run = 0; run < 16; run++) trials.push(await one.run(run));
    for (const [run, { plan, history }] of [...trials.entries()].toReversed()) {
      expect(await other.run(run)).toMatchObject({ plan, history });
      expect((await other.replay(JSON.parse(JSON.stringify(plan)))).history).toBe(history);
    }
    expect(new Set(trials.map(({ history }) => history)).size).toBeGreaterThan(8);
  });

  test("only the chosen faults are used, and each is over within a minute", async () => {
    const explorer = await explorerOf(THREE_PODS, { faults: ["lag"] });
    const faults = [];
    for (let run = 0; run < 24; run++) {
      const { plan, failure } = await explorer.run(run);
      expect(failure).toBeUndefined();
      faults.push(...plan.filter((each) => "fault" in each));
    }
    expect(new Set(faults.flatMap(({ fault }) => Object.keys(fault)))).toEqual(new Set(["lag"]));
    expect(Math.max(...faults.map(({ lasts }) => lasts))).toBeLessThan(60_000);
  });

  test("a replay names the disturbances that took no effect", async () => {
    const idle = [lag(2, "cronjob", "CronJob"), lag(2, "replicaset", "Widget"), hold(2, { controller: "job" }, 50)];
    const replay = await (await explorerOf(THREE_PODS)).replay([lag(2, "replicaset", "Pod"), ...idle]);
    expect(replay).toMatchObject({ idle, result: { status: "passed" } });
  });

  test("a scenario that fails undisturbed is said to", async () => {
    const folder = folderWith({ "scenario.yaml": steps("expect: {kind: Pod}") });
    expect((await Explorer.of(discover([folder])[0])).undisturbed).toMatchObject({
      status: "failed",
      failure: { step: 1 },
    });
  });
});

describe("findings", () => {
  test.each([[["lag"]], [undefined], [[]]])("surplus pods are found with the faults %j", async (faults) => {
    const explorer = await explorerOf(CARELESS, { faults });
    const { plan, failure } = await firstFinding(explorer);
    expect(failure.message).toMatch(/expected at most 3 Pod/);
    expect(await explorer.shrink(plan)).toHaveLength(1);
  });

  test("shrinking drops what is not needed, and simplifies the rest", async () => {
    const plan = [
      crash(2, "lifecycle.kubelet", 1),
      lag(2, "replicaset", "Pod", 15_000),
      hold(2, { controller: "deployment" }, 2, 2),
    ];
    expect(await (await explorerOf(CARELESS)).shrink(plan)).toEqual([lag(2, "replicaset", "Pod")]);
  });

  test("the story leads from the fault, through what the cache held, to the check", async () => {
    expect((await (await explorerOf(CARELESS)).replay([lag(2, "replicaset", "Pod")])).story).toEqual([
      "As step 2 begins, replicaset sees changes to Pod 1s late.",
      "Step 2 creates Deployment default/web.",
      "The controller replicaset creates 3 Pods (wants 3, sees 0).",
      expect.stringMatching(/^The controller replicaset updates ReplicaSet/),
      expect.stringMatching(/^The controller replicaset creates Pod .*its cache had 0 of the 3 Pods/),
      expect.stringMatching(/^The check always is broken .* found 4/),
    ]);
  });

  test("many steps leave room in the story for what the controller did", async () => {
    const others = Array.from({ length: 9 }, (_, index) => `  - create: ${configMap(`c${index}`)}\n`).join("");
    const text = CARELESS.replace("  - apply", `${others}  - apply`);
    const { story } = await (await explorerOf(text)).replay([lag(2, "replicaset", "Pod")]);
    expect(story).toContain("The controller replicaset creates 3 Pods (wants 3, sees 0).");
  });
});

/** A plugin whose controller `planted` runs this for each ConfigMap `a`, as `it`. */
const planted = (body) => ({
  "plugin.js": `
    import { ConfigMap, Secret, controllerReference, isDeleting, keyOf, reconcile, workQueue } from "orrery";
    import { filter, map } from "rxjs";
    function* sync(it, { api, cache }) { ${body} }
    const run = (context) => context.changes(ConfigMap).pipe(
      map(keyOf), filter((key) => key === "default/a"), workQueue(context), reconcile(context, ConfigMap, sync));
    export default { name: "planted", controllers: [{ name: "planted", run }] };`,
});
const withPlugin = (...lines) => `plugins: [./plugin.js]\n${steps(...lines, "expect: {kind: Node}")}`;
const CREATE = `create: ${configMap("a")}`;
const DELETE = "delete: {kind: ConfigMap, name: a}";

describe("built-in checks", () => {
  test("a stuck finalizer, and shrinking keeps to that failure", async () => {
    const files = planted(`
      if (!isDeleting(it)) return yield* api.patchMetadata(ConfigMap, it, { finalizers: ["example.com/x"] }, "guards it");
      if (it.metadata.labels) return;
      yield* api.patchMetadata(ConfigMap, it, { labels: { cleaned: "yes" } }, "has cleaned up");
      yield* api.removeFinalizer(ConfigMap, it, "example.com/x", "is done");`);
    const explorer = await explorerOf(withPlugin(CREATE, DELETE), { faults: ["crash"] }, files);
    const plan = await explorer.shrink((await firstFinding(explorer)).plan);
    expect(plan).toMatchObject([crash(2, "planted", 1)]);
    expect((await explorer.replay(plan)).story.at(-1)).toBe(
      "In the end, ConfigMap default/a is never deleted: nothing removes its finalizer example.com/x.",
    );
  });

  test("a missing owner", async () => {
    const files = planted(`
      const child = yield* api.get(Secret, it.metadata);
      const metadata = { name: "a", namespace: "default", ownerReferences: [controllerReference(it)] };
      if (!child) yield* api.create(Secret, { metadata }, "it has none");`);
    const text = `disable: [lifecycle.garbage-collector]\n${withPlugin(`{${CREATE}, settle: false}`, DELETE)}`;
    const { failure } = await (await explorerOf(text, {}, files)).replay([hold(1, { resource: "configmaps" }, 2)]);
    expect(failure.message).toBe("Secret default/a is left behind: its owner, ConfigMap a, is gone");
  });

  const afterACrash = (then) =>
    planted(`
      if (it.metadata.labels?.done) return;
      if (it.metadata.labels?.begun) { ${then}; return; }
      yield* api.patchMetadata(ConfigMap, it, { labels: { begun: "yes" } }, "begins");
      yield* api.patchMetadata(ConfigMap, it, { labels: { done: "yes" } }, "is done");`);

  test("a world that never settles", async () => {
    const files = afterACrash(
      `yield* api.update(ConfigMap, { ...it, data: { seen: it.metadata.resourceVersion } }, "again")`,
    );
    const { failure } = await (await explorerOf(withPlugin(CREATE), {}, files)).replay([crash(1, "planted", 1)]);
    expect(failure.message).toMatch(/never settles: planted keeps changing ConfigMap default\/a/);
  });

  test("a controller that throws", async () => {
    const explorer = await explorerOf(withPlugin(CREATE), {}, afterACrash(`throw new Error("half done")`));
    expect((await firstFinding(explorer)).failure).toMatchObject({
      message: expect.stringMatching(/controller planted has thrown.*half done/),
      file: expect.stringMatching(/plugin\.js$/),
    });
  });
});

describe("no false alarms", () => {
  const judge = async (text, ...plan) => {
    const { failure, isInconclusive, idle } = await (await explorerOf(text)).replay(plan);
    expect(idle).toEqual([]);
    return failure?.message ?? (isInconclusive ? "inconclusive" : "passed");
  };

  test("a step that counts on a crash of the scenario's own, which is over before the step gives up", async () => {
    const own = "fault: {crash: {controller: replicaset, afterWrites: 2, down: 30s}}";
    const api = { controller: "replicaset", kind: "Pod", times: 1, committed: true };
    const text = steps(own, WEB, "expect: {kind: Pod, count: 2}");
    expect(await judge(text, { step: 2, fault: { api }, lasts: 1000 })).toBe("inconclusive");
  });

  const TEMPLATE = "template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}";
  const JOB = `apply: {apiVersion: batch/v1, kind: Job, metadata: {name: a}, spec: {${TEMPLATE}}}`;
  const CRON = `apply: {apiVersion: batch/v1, kind: CronJob, metadata: {name: a}, spec: {schedule: "* * * * *", jobTemplate: {spec: {${TEMPLATE}}}}}`;

  test("a finalizer that the scenario leaves on purpose", async () => {
    const text = steps(
      `create: ${configMap("a", "", "finalizers: [example.com/x]")}`,
      DELETE,
      WEB,
      "expect: {kind: Pod}",
    );
    expect(await judge(text, crash(3, "replicaset", 1))).toBe("passed");
  });

  test("a write waits for something to select", async () => {
    const text = steps(WEB, "delete: {kind: Pod, limit: 1}", "expect: {kind: Pod, count: 3}");
    expect(await judge(text, crash(1, "deployment", 0))).toBe("passed");
  });

  test("a write waits until it selects as much as it does undisturbed", async () => {
    const label = "patch: {kind: Pod, merge: {metadata: {labels: {seen: once}}}}";
    const text = steps(WEB, label, "expect: {kind: Pod, selector: seen=once, count: 3}");
    expect(await judge(text, crash(1, "replicaset", 1))).toBe("passed");
  });

  test("advance gives back the time that was borrowed", async () => {
    const text = steps(WEB, "expect: {kind: Pod}", CRON, "advance: 55s", "expect: {kind: Job, count: 0}");
    expect(await judge(text, crash(1, "deployment", 0, 15_000))).toBe("passed");
  });

  test("a check of a state that is over before the fault is", async () => {
    const text = steps(JOB, "expect: {kind: Pod, match: {status: {phase: Running}}}");
    expect(await judge(text, lag(1, "job", "Pod", 15_000))).toBe("inconclusive");
  });

  test("an always that the clock alone breaks", async () => {
    const text = steps("always: {kind: Job, count: 0}", CRON, "advance: 55s", WEB, "expect: {kind: Pod}");
    expect(await judge(text, crash(4, "deployment", 0, 15_000))).toBe("inconclusive");
  });

  test("Events that a crash loses, and the number of updates", async () => {
    const text = steps(
      WEB,
      "expect: [{kind: Event, where: {reason: SuccessfulCreate}, count: 3}, {kind: ReplicaSet, changes: update, count: {min: 2, max: 9}}]",
    );
    expect(await judge(text, crash(1, "replicaset", 1))).toBe("passed");
  });

  test("a fight that lasts only as long as a lag", async () => {
    const text = steps(
      WEB,
      "delete: {kind: Deployment, name: web, cascade: foreground}",
      "expect: {kind: Pod, count: 0}",
    );
    expect(await judge(text, lag(2, "replicaset", "ReplicaSet"))).toBe("passed");
  });
});
