// What the workload controllers promise for any input, and what a scenario cannot set up.
import { Deployment, isActive, isReady, Job, Pod, ReplicaSet } from "@orrery/builtins";
import { ApiError, HOUR, SECOND } from "@orrery/model";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { by } from "./support/api-server.ts";
import { selector, startWorkload, template } from "./support/workloads.ts";

const refusing = (kind, operation, refuses = () => true) => ({
  name: "refusals",
  admission: [
    {
      kind,
      operations: [operation],
      validate({ object }) {
        if (refuses()) throw ApiError.forbidden(kind, object.metadata.name, "not today");
      },
    },
  ],
});

describe("a ReplicaSet", () => {
  const spec = { replicas: 3, selector, template: template("web") };

  test("finishes the batch in which a create is refused, and starts no other", () => {
    let requests = 0;
    const extensions = [refusing(Pod, "create", () => ++requests > 4)];
    const { created } = startWorkload(ReplicaSet, { ...spec, replicas: 100 }, { extensions });

    // Batches of 1, 2 and 4, then one request for each of the two reconciles that its own writes bring about.
    expect([created.length, requests]).toEqual([4, 1 + 2 + 4 + 2]);
  });

  test("shows a refused delete as a condition", () => {
    const { change, advance, status } = startWorkload(ReplicaSet, spec, { extensions: [refusing(Pod, "delete")] });
    change({ replicas: 1 });

    advance(SECOND);

    expect(status()).toMatchObject({ replicas: 3, conditions: [{ type: "ReplicaFailure", reason: "FailedDelete" }] });
  });
});

describe("a Deployment", () => {
  const pods = [
    { image: "broken", ready: false },
    { image: "slow", startAfter: 7 * SECOND },
  ];
  const bound = fc.oneof(
    fc.nat(4),
    fc.nat(100).map((percent) => `${percent}%`),
  );
  const share = (value, replicas, round) =>
    typeof value === "number" ? value : round((parseInt(value) * replicas) / 100);
  const edits = fc.array(fc.tuple(fc.constantFrom("first", "broken", "slow", "quick"), fc.nat(15)), { maxLength: 3 });

  test("keeps within surge and unavailable through any series of templates, and ends on the last", () => {
    const property = fc.property(
      fc.integer({ min: 1, max: 12 }),
      bound,
      bound,
      edits,
      (replicas, maxSurge, maxUnavailable, series) => {
        fc.pre(parseInt(maxSurge) + parseInt(maxUnavailable) > 0);
        const surge = share(maxSurge, replicas, Math.ceil);
        const unavailable = Math.max(share(maxUnavailable, replicas, Math.floor), surge === 0 ? 1 : 0);
        const strategy = { rollingUpdate: { maxSurge, maxUnavailable } };
        const spec = { replicas, selector, strategy, template: template("first") };
        const { world, api, change, advance, status } = startWorkload(Deployment, spec, { pods });
        const [existing, serving] = [[], []];
        api.watch(Pod).subscribe(() => {
          const active = api.list(Pod).filter(isActive);
          existing.push(active.length);
          serving.push(active.filter(isReady).length);
        });

        for (const [image, seconds] of [...series, ["last", 3600]]) {
          change({ template: template(image) });
          advance(seconds * SECOND);
        }

        expect(Math.max(...existing)).toBeLessThanOrEqual(replicas + surge);
        expect(Math.min(...serving)).toBeGreaterThanOrEqual(replicas - unavailable);
        expect(status()).toMatchObject({ replicas, updatedReplicas: replicas, availableReplicas: replicas });
        world.close();
      },
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test("comes to its spec after any edits, whatever its strategy and however stale its cache", () => {
    const edit = fc.oneof(
      fc.record({ replicas: fc.nat(800) }),
      fc.record({ paused: fc.boolean() }),
      fc.record({ template: fc.constantFrom("first", "broken", "slow").map((image) => template(image)) }),
    );
    const type = fc.constantFrom("Recreate", "RollingUpdate");
    const property = fc.property(type, fc.nat(800), fc.array(edit, { maxLength: 8 }), (strategy, lag, series) => {
      const spec = { replicas: 4, selector, strategy: { type: strategy }, template: template("first") };
      const { world, api, change, advance, status } = startWorkload(Deployment, spec, { pods, lag });

      for (const changes of [...series, { replicas: 5, paused: false, template: template("first") }]) {
        change(changes);
        advance(3 * SECOND);
      }
      advance(HOUR);

      expect(api.list(Pod).map((pod) => pod.spec.containers[0].image)).toEqual(Array(5).fill("first"));
      expect(
        status()
          .conditions.map(({ reason }) => reason)
          .toSorted(),
      ).toEqual(["MinimumReplicasAvailable", "NewReplicaSetAvailable"]);
      expect(status().collisionCount).toBeUndefined();
      world.close();
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test("says so when its ReplicaSet is refused", () => {
    const extensions = [refusing(ReplicaSet, "create")];
    const { status } = startWorkload(Deployment, { selector, template: template("web") }, { extensions });

    expect(status().conditions).toMatchObject([
      { type: "Progressing", status: "False", reason: "ReplicaSetCreateError" },
    ]);
  });
});

describe("a Job", () => {
  test("counts every pod exactly once, whichever pods are deleted and however stale its cache", () => {
    const size = fc.integer({ min: 1, max: 5 });
    const mode = fc.constantFrom(
      {},
      { completionMode: "Indexed" },
      { completionMode: "Indexed", backoffLimitPerIndex: 20 },
    );
    const policy = fc.constantFrom("Failed", "TerminatingOrFailed");
    const property = fc.property(
      size,
      size,
      mode,
      policy,
      fc.nat(800),
      fc.array(fc.nat(15), { maxLength: 5 }),
      (completions, parallelism, more, podReplacementPolicy, lag, waits) => {
        const spec = {
          completions,
          parallelism,
          podReplacementPolicy,
          backoffLimit: 20,
          template: template("work", "Never"),
          ...more,
        };
        const { world, api, advance, status } = startWorkload(Job, spec, { lag });
        const killed = new Set();
        // A stale cache can make the controller start too many pods. One that it dismisses again is no failure.
        const dismissed = new Set();
        api.watch(Pod).subscribe(({ type, key, reason }) => {
          if (type !== "create" && /^wants \d+ active/.test(reason)) dismissed.add(key);
        });

        for (const seconds of waits) {
          advance(seconds * SECOND);
          const [pod] = api.list(Pod);
          if (!pod) continue;
          if (isActive(pod)) killed.add(`default/${pod.metadata.name}`);
          api.delete(Pod, pod.metadata, {}, by);
        }
        advance(HOUR);

        const { succeeded, failed = 0, conditions } = status();
        expect(conditions.map(({ type }) => type)).toEqual(["SuccessCriteriaMet", "Complete"]);
        expect([succeeded, failed]).toEqual([completions, [...killed].filter((key) => !dismissed.has(key)).length]);
        expect(api.list(Pod).filter(({ metadata }) => metadata.finalizers)).toEqual([]);
        world.close();
      },
    );
    fc.assert(property, { seed: 1, numRuns: 80 });
  });

  test("hands ignored failures on from pod to pod apart from counted ones", () => {
    const podFailurePolicy = { rules: [{ action: "Ignore", onExitCodes: { operator: "In", values: [3] } }] };
    const spec = {
      completionMode: "Indexed",
      completions: 1,
      backoffLimitPerIndex: 1,
      podFailurePolicy,
      template: template("work", "Never"),
    };
    const { advance, created } = startWorkload(Job, spec, { pods: [{ runFor: SECOND, exitCode: 3 }] });

    advance((1 + 10 + 1 + 20) * SECOND);

    expect(created.at(-1).metadata.annotations).toMatchObject({
      "batch.kubernetes.io/job-index-failure-count": "0",
      "batch.kubernetes.io/job-index-ignored-failure-count": "2",
    });
  });

  test("does not end while a pod that it cannot delete is still running", () => {
    const spec = { activeDeadlineSeconds: 1, template: template("work", "Never") };
    const { advance, status } = startWorkload(Job, spec, { extensions: [refusing(Pod, "delete")] });

    advance(5 * SECOND);

    expect(status()).toMatchObject({ active: 1, conditions: [{ type: "FailureTarget" }] });
  });
});
