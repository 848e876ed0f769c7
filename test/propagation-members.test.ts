import { createWorld } from "@orrery/world";
import { expect, test } from "vitest";
import { by } from "./support/api-server.ts";

const YEAR = 365 * 24 * 3600_000;

function fleet() {
  const world = createWorld({ clusters: { hub: { hub: true }, eu: { memberOf: "hub", nodes: 2 } } });
  const { api } = world.cluster("hub");
  const create = (cluster, object) => {
    const server = world.cluster(cluster).api;
    server.create(server.catalog.named(object.kind), "default", object, by);
    world.settle();
  };
  return {
    world,
    create,
    status: () => api.find(api.catalog.named("clusters.cluster.karmada.io"), { name: "eu" }).status,
  };
}

const deployment = (replicas) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name: "web" },
  spec: {
    replicas,
    selector: { matchLabels: { app: "web" } },
    template: {
      metadata: { labels: { app: "web" } },
      spec: { containers: [{ name: "app", image: "web:1", resources: { requests: { cpu: "1", memory: "1Gi" } } }] },
    },
  },
});

test("a member's many new pods are reported in one write, those without a node apart", () => {
  const { world, create, status } = fleet();
  const writers = [];
  world.store.changes.subscribe(({ writer }) => writers.push(writer));

  create("eu", deployment(130));

  expect(writers.filter((writer) => writer === "propagation.cluster-status")).toHaveLength(1);
  expect(status().nodeSummary).toEqual({ totalNum: 2, readyNum: 2 });
  expect(status().resourceSummary).toEqual({
    allocatable: { cpu: "128", memory: "512Gi", "ephemeral-storage": "2Ti", pods: "220" },
    allocated: { cpu: "128", memory: "128Gi", pods: "128" },
    allocating: { cpu: "2", memory: "2Gi", pods: "2" },
  });
});

test.each([
  [
    "Unschedulable",
    { replicaScheduling: { replicaSchedulingType: "Divided", replicaDivisionPreference: "Aggregated" } },
  ],
  ["SchedulerError", { spreadConstraints: [{ minGroups: 2, maxGroups: 2 }] }],
])("a binding refused as %s leaves no timer running", (reason, placement) => {
  const { world, create } = fleet();
  const resourceSelectors = [{ apiVersion: "apps/v1", kind: "Deployment" }];
  const policy = { metadata: { name: "apps" }, spec: { resourceSelectors, placement } };
  create("hub", { apiVersion: "policy.karmada.io/v1alpha1", kind: "PropagationPolicy", ...policy });
  create("hub", deployment(500));

  world.advanceTo(world.now() + YEAR);

  const { api } = world.cluster("hub");
  const binding = api.find(api.catalog.named("ResourceBinding"), { namespace: "default", name: "web-deployment" });
  expect(binding.status.conditions).toContainEqual(expect.objectContaining({ type: "Scheduled", reason }));
  expect(world.kernel.nextDue()).toBeUndefined();
});

test("a member that is taken out of the world is found unreachable, and counted anew when it comes back", () => {
  const { world, create, status } = fleet();
  create("eu", deployment(3));

  world.stopCluster("eu", by);
  world.advanceTo(world.now() + 30_000);
  expect(status().conditions[0]).toMatchObject({ type: "Ready", status: "False" });

  world.startCluster({ name: "eu", nodes: 1, memberOf: "hub" }, undefined);
  world.advanceTo(world.now() + 30_000);
  expect(status().conditions[0]).toMatchObject({ type: "Ready", status: "True" });
  expect(status().resourceSummary).toEqual({ allocatable: expect.objectContaining({ pods: "110" }) });
});
