// What DaemonSets and BroadcastJobs promise for any history of nodes.
import { DaemonSet, isReady, Node, Pod } from "@orrery/builtins";
import { HOUR } from "@orrery/model";
import { BroadcastJob } from "@orrery/workloads";
import { createWorld } from "@orrery/world";
import fc from "fast-check";
import { expect, test } from "vitest";
import { by } from "./support/api-server.ts";

const address = { namespace: "default", name: "agent" };
const selector = { matchLabels: { app: "agent" } };
const runs = { seed: 5, numRuns: 40 };
const lags = fc.integer({ min: 0, max: 4 });

const template = (image, spec) => ({
  metadata: { labels: selector.matchLabels },
  spec: { ...spec, containers: [{ name: "main", image }] },
});

/** With a `lag`, every watch event waits that many turns of the run queue. */
function start(kind, spec, nodes, lag = 0) {
  const world = createWorld({ clusters: { main: { nodes } } });
  const { kernel } = world;
  const { api } = world.cluster();
  const later = (run, cause, turns) => kernel.enqueue(turns > 1 ? () => later(run, cause, turns - 1) : run, cause);
  if (lag > 0) kernel.deliver = (run, cause) => later(run, cause, lag);
  world.settle();
  api.create(kind, "default", { apiVersion: kind.apiVersion, kind: kind.kind, metadata: address, spec }, by);
  return { api, world, rest: () => world.advanceTo(world.now() + HOUR) };
}

const merge = (api, kind, at, body) => api.patch(kind, at, { type: "merge", body }, by);

const events = fc.record({
  node: fc.integer({ min: 1, max: 6 }).map((index) => `node-${index}`),
  what: fc.constantFrom("label", "unlabel", "taint", "untaint", "toggle", "delete pod", "release pod", "new image"),
  settles: fc.boolean(),
});

function happen(api, { node: name, what }, index) {
  const pod = api.list(Pod).find(({ spec }) => spec.nodeName === name);
  if (!api.find(Node, { name })) api.create(Node, undefined, { metadata: { name, labels: { daemon: "yes" } } }, by);
  else if (what === "toggle") api.delete(Node, { name }, {}, by);
  else if (what.endsWith("label"))
    merge(api, Node, { name }, { metadata: { labels: { daemon: what === "label" ? "yes" : null } } });
  else if (what.endsWith("taint"))
    merge(api, Node, { name }, { spec: { taints: what === "taint" ? [{ key: "out", effect: "NoExecute" }] : null } });
  else if (what === "new image") merge(api, DaemonSet, address, { spec: { template: template(`agent:${index}`) } });
  else if (pod && what === "delete pod") api.delete(Pod, pod.metadata, {}, by);
  else if (pod) merge(api, Pod, pod.metadata, { metadata: { ownerReferences: null } });
}

const strategyOf = (surges, amount) => ({
  rollingUpdate: surges ? { maxSurge: amount, maxUnavailable: 0 } : { maxUnavailable: amount },
});

test("in the end, exactly the nodes that fit have one daemon each, of the present template", () => {
  fc.assert(
    fc.property(fc.array(events, { maxLength: 25, size: "max" }), fc.boolean(), lags, (history, surges, lag) => {
      const pods = template("agent:first", { nodeSelector: { daemon: "yes" } });
      const spec = { selector, template: pods, updateStrategy: strategyOf(surges, 1) };
      const { api, world, rest } = start(DaemonSet, spec, 0, lag);
      for (const [index, event] of history.entries()) {
        happen(api, event, index);
        if (event.settles) world.settle();
      }
      rest();

      const fitting = api.list(Node).filter((node) => node.metadata.labels?.daemon && !node.spec.taints);
      const set = api.get(DaemonSet, address);
      const { image } = set.spec.template.spec.containers[0];
      const found = api.list(Pod).map((pod) => `${pod.spec.nodeName} ${pod.spec.containers[0].image}`);
      expect(found.toSorted()).toEqual(fitting.map((node) => `${node.metadata.name} ${image}`).toSorted());
      expect(set.status).toMatchObject({ desiredNumberScheduled: fitting.length, numberReady: fitting.length });
    }),
    runs,
  );
});

const sizes = fc.integer({ min: 1, max: 12 });
const amounts = fc.oneof(fc.integer({ min: 1, max: 5 }), fc.constantFrom("1%", "34%", "100%"));
const countOf = (amount, nodes) =>
  Math.min(typeof amount === "number" ? amount : Math.ceil((Number.parseInt(amount) * nodes) / 100), nodes);

test("a rollout uses its whole allowance and no more", () => {
  fc.assert(
    fc.property(sizes, fc.boolean(), amounts, lags, (nodes, surges, amount, lag) => {
      const updateStrategy = strategyOf(surges, amount);
      const spec = { selector, template: template("agent:1"), updateStrategy, minReadySeconds: 5 };
      const { api, rest } = start(DaemonSet, spec, nodes, lag);
      rest();
      const seen = [];
      api.watch(Pod).subscribe(() => {
        const pods = api.list(Pod);
        seen.push({ pods: pods.length, served: new Set(pods.filter(isReady).map((pod) => pod.spec.nodeName)).size });
      });
      merge(api, DaemonSet, address, { spec: { template: template("agent:2") } });
      rest();

      const allowance = countOf(amount, nodes);
      expect(Math.max(...seen.map(({ pods }) => pods))).toBe(nodes + (surges ? allowance : 0));
      expect(Math.min(...seen.map(({ served }) => served))).toBe(nodes - (surges ? 0 : allowance));
      expect(api.get(DaemonSet, address).status).toMatchObject({
        updatedNumberScheduled: nodes,
        numberAvailable: nodes,
      });
    }),
    runs,
  );
});

test("a BroadcastJob runs once on each node, within its parallelism", () => {
  fc.assert(
    fc.property(sizes, amounts, lags, (nodes, parallelism, lag) => {
      const spec = { parallelism, template: template("sweep:1", { restartPolicy: "Never" }) };
      const { api, rest } = start(BroadcastJob, spec, nodes, lag);
      const active = [];
      api
        .watch(Pod)
        .subscribe(() => active.push(api.list(Pod).filter((pod) => pod.status.phase !== "Succeeded").length));
      rest();

      expect(Math.max(...active)).toBe(countOf(parallelism, nodes));
      const visited = api.list(Pod).map((pod) => pod.spec.nodeName);
      expect([visited.length, new Set(visited).size]).toEqual([nodes, nodes]);
      expect(api.get(BroadcastJob, address).status).toMatchObject({ phase: "completed", succeeded: nodes });
    }),
    runs,
  );
});

test.each([
  [undefined, "spec.template.spec.containers: Required value"],
  ["text", "spec must be an object"],
  [{ failurePolicy: [] }, "spec.failurePolicy must be an object"],
  [{ template: { spec: { containers: 1 } } }, "cannot unmarshal number"],
  [{ paused: "yes" }, "must be of type boolean"],
])("a BroadcastJob with the spec %j is refused", (spec, message) => {
  expect(() => start(BroadcastJob, spec, 0)).toThrow(message);
});
