// What the StatefulSet controller promises for any input, however stale its cache.
import { ControllerRevision, isReady, PersistentVolumeClaim, Pod, StatefulSet } from "@orrery/builtins";
import { HOUR, isDeleting, SECOND } from "@orrery/model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { selector, startWorkload, template } from "./support/workloads.ts";

const storage = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
const names = (objects) => objects.map(({ metadata }) => metadata.name).toSorted();

function start(given, lag) {
  const volumeClaimTemplates = [{ metadata: { name: "data" }, spec: storage }];
  const spec = { selector, template: template("first"), volumeClaimTemplates, ...given };
  const started = startWorkload(StatefulSet, spec, { lag, pods: [{ image: "slow", startAfter: 5 * SECOND }] });
  started.advance(HOUR);
  return started;
}

test("an ordered rollout never has more than one pod down, and ends on the last template", () => {
  const edit = fc.tuple(fc.constantFrom("first", "second", "slow"), fc.nat(12));
  const strategy = fc.constantFrom({}, { type: "RollingUpdate" });
  const edits = fc.array(edit, { maxLength: 4 });
  const property = fc.property(fc.nat(4), strategy, fc.nat(800), edits, (replicas, updateStrategy, lag, series) => {
    const { world, api, change, advance, status } = start({ replicas, updateStrategy, revisionHistoryLimit: 0 }, lag);
    let fewestUp = replicas;
    api.watch(Pod).subscribe(() => {
      fewestUp = Math.min(fewestUp, api.list(Pod).filter((pod) => isReady(pod) && !isDeleting(pod)).length);
    });

    for (const [image, seconds] of [...series, ["last", 3600]]) {
      change({ template: template(image) });
      advance(seconds * SECOND);
    }

    expect(fewestUp).toBe(Math.max(replicas - 1, 0));
    expect(api.list(Pod).map((pod) => pod.spec.containers[0].image)).toEqual(Array(replicas).fill("last"));
    expect(names(api.list(ControllerRevision))).toEqual([status().currentRevision]);
    world.close();
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test("claims outlive pods, unless the policy deletes those that are scaled away", () => {
  const order = fc.constantFrom("OrderedReady", "Parallel");
  const retention = fc.constantFrom("Retain", "Delete");
  const sizes = fc.array(fc.nat(4), { minLength: 1, maxLength: 4 });
  const property = fc.property(order, retention, fc.nat(800), sizes, (podManagementPolicy, whenScaled, lag, series) => {
    const spec = { replicas: 1, podManagementPolicy, persistentVolumeClaimRetentionPolicy: { whenScaled } };
    const { world, api, change, advance } = start(spec, lag);

    for (const [index, replicas] of series.entries()) {
      const before = api.list(PersistentVolumeClaim);
      change({ replicas, template: template(`image-${index}`) });
      advance(HOUR);

      const pods = Array.from({ length: replicas }, (_, ordinal) => `web-${ordinal}`);
      const used = pods.map((pod) => `data-${pod}`);
      const kept = before.filter(({ metadata }) => whenScaled === "Retain" || used.includes(metadata.name));
      expect(names(api.list(Pod))).toEqual(pods);
      expect(api.list(PersistentVolumeClaim)).toEqual(expect.arrayContaining(kept));
      expect(new Set(names(api.list(PersistentVolumeClaim)))).toEqual(new Set([...names(kept), ...used]));
    }
    world.close();
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});
