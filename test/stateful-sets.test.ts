// What the StatefulSet controller promises for any input, however stale its cache.
import { ControllerRevision, isReady, PersistentVolumeClaim, Pod, StatefulSet } from "@orrery/builtins";
import { HOUR, isDeleting, SECOND } from "@orrery/model";
import { createWorld, injectFault } from "@orrery/world";
import fc from "fast-check";
import { expect, test } from "vitest";

const by = { writer: "test", reason: "a test" };
const address = { namespace: "default", name: "web" };
const labels = { app: "web" };
const template = (image) => ({ metadata: { labels }, spec: { containers: [{ name: "main", image }] } });
const storage = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
const names = (objects) => objects.map(({ metadata }) => metadata.name).toSorted();

/** A world with one StatefulSet. With a `lag`, every watch event comes that many milliseconds late. */
function start(spec, lag) {
  const world = createWorld({ pods: [{ image: "slow", startAfter: 5 * SECOND }] });
  const { kernel } = world;
  const { api } = world.cluster();
  if (lag > 0) injectFault(world, { lag: { by: lag } });
  const volumeClaimTemplates = [{ metadata: { name: "data" }, spec: storage }];
  const whole = { selector: { matchLabels: labels }, template: template("first"), volumeClaimTemplates, ...spec };
  api.create(StatefulSet, "default", { metadata: address, spec: whole }, by);
  world.advanceTo(kernel.now() + HOUR);
  function change(changes, wait) {
    api.patch(StatefulSet, address, { type: "merge", body: { spec: changes } }, by);
    world.advanceTo(kernel.now() + wait);
  }
  return { world, api, change };
}

test("an ordered rollout never has more than one pod down, and ends on the last template", () => {
  const edit = fc.tuple(fc.constantFrom("first", "second", "slow"), fc.nat(12));
  const strategy = fc.constantFrom({}, { type: "RollingUpdate" });
  const edits = fc.array(edit, { maxLength: 4 });
  const property = fc.property(fc.nat(4), strategy, fc.nat(800), edits, (replicas, updateStrategy, lag, series) => {
    const { world, api, change } = start({ replicas, updateStrategy, revisionHistoryLimit: 0 }, lag);
    let fewestUp = replicas;
    api.watch(Pod).subscribe(() => {
      fewestUp = Math.min(fewestUp, api.list(Pod).filter((pod) => isReady(pod) && !isDeleting(pod)).length);
    });

    for (const [image, wait] of series) change({ template: template(image) }, wait * SECOND);
    change({ template: template("last") }, HOUR);

    expect(fewestUp).toBe(Math.max(replicas - 1, 0));
    expect(api.list(Pod).map((pod) => pod.spec.containers[0].image)).toEqual(Array(replicas).fill("last"));
    expect(names(api.list(ControllerRevision))).toEqual([api.find(StatefulSet, address).status.currentRevision]);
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
    const { world, api, change } = start(spec, lag);

    for (const [index, replicas] of series.entries()) {
      const before = api.list(PersistentVolumeClaim);
      change({ replicas, template: template(`image-${index}`) }, HOUR);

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
