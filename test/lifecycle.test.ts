import { ConfigMap, isFinished, Node, Pod } from "@orrery/builtins";
import { DAY, isDeleting, milliValue, MINUTE, SECOND } from "@orrery/model";
import { createWorld } from "@orrery/world";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { at, by } from "./support/api-server.ts";

const RUNS = { seed: 1, numRuns: 60 };

function start(setup = {}) {
  const world = createWorld(setup);
  const { api } = world.cluster();
  return {
    world,
    api,
    get: (kind, name) => api.find(kind, at(name)),
    create: (kind, metadata, rest = {}) =>
      api.create(kind, kind.namespaced ? "default" : undefined, { metadata, ...rest }, by),
    patch: (kind, { metadata }, body, subresource?) =>
      api.patch(kind, metadata, { type: "merge", body }, { ...by, subresource }),
    remove: (kind, { metadata }, options = {}) => api.delete(kind, metadata, options, by),
    advance: (time) => world.advanceTo(world.now() + time),
  };
}

const podWith = (spec = {}, container = {}) => ({
  spec: { containers: [{ name: "app", image: "app", ...container }], ...spec },
});

describe("garbage collection", () => {
  const SIZE = 7;
  const index = fc.nat(SIZE - 1);
  const links = fc.uniqueArray(fc.record({ owner: index, blocks: fc.boolean() }), {
    maxLength: 3,
    selector: (link) => link.owner,
  });
  const graph = fc.array(links, { minLength: SIZE, maxLength: SIZE });
  const policy = fc.constantFrom("Background", "Foreground", "Orphan");

  function build(owners) {
    const cluster = start({ clusters: { main: { nodes: 0 } } });
    const objects = owners.map((_, i) => cluster.create(ConfigMap, { name: `c${i}` }));
    for (const [i, object] of objects.entries()) {
      const ownerReferences = owners[i].map(({ owner, blocks }) => {
        const { name, uid } = objects[owner].metadata;
        return { apiVersion: "v1", kind: "ConfigMap", name, uid, blockOwnerDeletion: blocks };
      });
      cluster.patch(ConfigMap, object, { metadata: { ownerReferences } });
    }
    cluster.world.settle();
    return {
      ...cluster,
      objects,
      left: () => objects.flatMap(({ metadata }) => cluster.get(ConfigMap, metadata.name) ?? []),
    };
  }

  const withoutCycles = (owners) => owners.map((each, i) => each.filter(({ owner }) => owner < i));

  test("no live object is left with a missing owner, whatever the graph and however deletions overlap", () => {
    const deletions = fc.array(fc.record({ victim: index, policy, tasks: fc.nat(30) }), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(graph, deletions, (owners, steps) => {
        const { world, objects, get, remove, left } = build(owners);
        for (const { victim, policy: propagationPolicy, tasks } of steps) {
          if (get(ConfigMap, `c${victim}`)) remove(ConfigMap, objects[victim], { propagationPolicy });
          for (let task = 0; task < tasks; task++) world.kernel.step();
        }
        world.settle();
        const uids = left().map(({ metadata }) => metadata.uid);
        const references = left().flatMap((object) =>
          isDeleting(object) ? [] : (object.metadata.ownerReferences ?? []),
        );
        expect(references.filter(({ uid }) => !uids.includes(uid))).toEqual([]);
        world.close();
      }),
      RUNS,
    );
  });

  test("a deletion removes exactly the objects that lose all their owners", () => {
    fc.assert(
      fc.property(graph.map(withoutCycles), index, policy, (owners, victim, propagationPolicy) => {
        const { world, objects, remove, left } = build(owners);
        remove(ConfigMap, objects[victim], { propagationPolicy });
        world.settle();
        const gone = new Set([victim]);
        for (const [i, each] of propagationPolicy === "Orphan" ? [] : owners.entries()) {
          if (each.length > 0 && each.every(({ owner }) => gone.has(owner))) gone.add(i);
        }
        const spared = objects.filter((_, i) => !gone.has(i));
        expect(left().map(({ metadata }) => metadata.name)).toEqual(spared.map(({ metadata }) => metadata.name));
        world.close();
      }),
      RUNS,
    );
  });
});

describe("scheduling", () => {
  const zone = fc.constantFrom("a", "b");
  const action = fc.oneof(
    { weight: 5, arbitrary: fc.record({ cpu: fc.nat(4), zone: fc.option(zone, { nil: undefined }) }) },
    fc.record({ newNode: fc.record({ cpu: fc.nat(6), pods: fc.nat(3), zone }) }),
    fc.record({ deletePod: fc.nat() }),
    fc.record({ finishPod: fc.nat() }),
    fc.record({ toggleCordon: fc.nat() }),
  );

  function perform({ api, create, patch, remove }, step, name) {
    const pick = (kind, n) => api.list(kind).filter((_, i, all) => i === n % all.length);
    if ("cpu" in step) {
      const spec = step.zone ? { nodeSelector: { zone: step.zone } } : {};
      create(Pod, { name }, podWith(spec, { resources: { requests: { cpu: `${step.cpu}` } } }));
    } else if (step.newNode) {
      const { cpu, pods, zone: label } = step.newNode;
      create(Node, { name, labels: { zone: label } }, { status: { allocatable: { cpu: `${cpu}`, pods: `${pods}` } } });
    }
    for (const pod of pick(Pod, step.deletePod)) remove(Pod, pod);
    for (const pod of pick(Pod, step.finishPod)) patch(Pod, pod, { status: { phase: "Succeeded" } }, "status");
    for (const node of pick(Node, step.toggleCordon))
      patch(Node, node, { spec: { unschedulable: !node.spec.unschedulable } });
  }

  function holds(node, pods) {
    const cpu = pods.reduce((sum, pod) => sum + milliValue(pod.spec.containers[0].resources.requests.cpu), 0);
    return (
      cpu <= milliValue(node.status.allocatable.cpu) &&
      pods.length <= Number(node.status.allocatable.pods) &&
      pods.every(({ spec }) => !spec.nodeSelector || spec.nodeSelector.zone === node.metadata.labels.zone)
    );
  }

  test("no node is ever over its capacity, and no pod waits that would fit", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(action, fc.nat(25)), { minLength: 10, maxLength: 40, size: "max" }), (steps) => {
        const cluster = start({ clusters: { main: { nodes: 0 } } });
        const { world, api } = cluster;
        const podsOn = (name) => api.list(Pod).filter((pod) => pod.spec.nodeName === name && !isFinished(pod));
        const overfull = new Set();
        api.watch(Pod).subscribe(({ type, object: { spec }, old }) => {
          if (type !== "update" || !spec.nodeName || old?.spec.nodeName) return;
          if (!holds(api.get(Node, { name: spec.nodeName }), podsOn(spec.nodeName))) overfull.add(spec.nodeName);
        });
        for (const [i, [step, tasks]] of steps.entries()) {
          perform(cluster, step, `o${i}`);
          for (let task = 0; task < tasks; task++) world.kernel.step();
        }
        world.settle();
        expect([...overfull]).toEqual([]);
        for (const pod of podsOn(undefined)) {
          const open = api.list(Node).filter((node) => !node.spec.unschedulable);
          expect(open.filter((node) => holds(node, [...podsOn(node.metadata.name), pod]))).toEqual([]);
          expect(pod.status.conditions).toMatchObject([{ reason: "Unschedulable" }]);
        }
        world.close();
      }),
      RUNS,
    );
  });

  test("a node that joins costs the same however many pods are left waiting", () => {
    const costs = [10, 100].map((pods) => {
      const { world, create } = start({ clusters: { main: { nodes: 0 } } });
      const join = (name) => create(Node, { name }, { status: { allocatable: { pods: "2" } } });
      join("first");
      world.settle();
      for (let i = 0; i < pods; i++) create(Pod, { name: `p${i}` }, podWith());
      world.settle();
      join("second");
      let tasks = 0;
      while (world.kernel.step()) tasks++;
      return tasks;
    });
    expect(costs[1]).toBe(costs[0]);
  });

  test("five minutes after the nodes change every message is current, and then nothing is ever due", () => {
    const { world, api, create, advance } = start();
    for (const name of ["a", "b", "c"]) create(Pod, { name }, podWith({ nodeSelector: { disk: "ssd" } }));
    world.settle();
    create(Node, { name: "spare" });
    advance(5 * MINUTE);
    const counts = api.list(Pod).map(({ status }) => status.conditions?.[0]?.message?.slice(0, 3));
    expect(counts).toEqual(["0/4", "0/4", "0/4"]);
    expect(world.kernel.nextDue()).toBeUndefined();
  });
});

describe("containers", () => {
  test("a pod ends at the very millisecond that the rules add up to", () => {
    const times = fc.record({ startAfter: fc.nat(1500), runFor: fc.nat(1500) });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 999 }), times, times, times, (offset, init, a, b) => {
        const pods = Object.entries({ init, a, b }).map(([image, rule]) => ({ image, ...rule }));
        const { world, create, get, advance } = start({ pods, clusters: { main: { nodes: 1 } } });
        const [initContainers, containers] = [["init"], ["a", "b"]].map((names) =>
          names.map((name) => ({ name, image: name })),
        );
        advance(offset);
        const began = world.now();
        create(Pod, { name: "task" }, { spec: { restartPolicy: "Never", initContainers, containers } });
        for (world.settle(); get(Pod, "task").status.phase !== "Succeeded";)
          world.advanceTo(world.kernel.nextDue() ?? Infinity);
        const [first, ...rest] = [init, a, b].map(({ startAfter, runFor }) => startAfter + runFor);
        expect(world.now() - began).toBe(first + Math.max(...rest));
        world.close();
      }),
      RUNS,
    );
  });

  test("a crash loop costs two writes for each restart", () => {
    const { world, create, get, advance } = start({ pods: [{ runFor: 60 * SECOND, exitCode: 1 }] });
    const restarts = () => get(Pod, "web").status.containerStatuses[0].restartCount;
    create(Pod, { name: "web" }, podWith());
    advance(DAY);
    const before = { restarts: restarts(), version: world.store.version };
    advance(DAY);
    expect(restarts() - before.restarts).toBe(240);
    expect(world.store.version - before.version).toBe(480);
  });
});
