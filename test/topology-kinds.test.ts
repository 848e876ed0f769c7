import { createWorld } from "@orrery/world";
import { expect, test } from "vitest";
import { by } from "./support/api-server.ts";

function start(rules) {
  const world = createWorld({ settings: { "topology.rules": rules } });
  const { api } = world.cluster();
  const create = (name, spec) => {
    const { apiVersion, kind, namespaced } = api.catalog.named(name);
    const manifest = { apiVersion, kind, metadata: { name: "a" }, spec };
    return api.create(api.catalog.named(name), namespaced ? "default" : undefined, manifest, by);
  };
  return { world, api, create };
}

test.each([
  ["v1.0", "v1beta2", "the setting topology.rules is v1.0, and v1beta2 needs topology.rules: v1.14"],
  ["v1.14", "v1beta1", "the setting topology.rules is v1.14, and v1beta1 needs topology.rules: v1.0"],
])("under %s, a manifest of %s is told of the setting", (rules, version, advice) => {
  const { catalog } = start(rules).api;
  expect(() => catalog.ofManifest(`cluster.x-k8s.io/${version}`, "Cluster")).toThrow(advice);
  expect(() => catalog.ofManifest(`bootstrap.cluster.x-k8s.io/${version}`, "KubeadmConfigTemplate")).toThrow(advice);
});

test.each([
  ["MachinePool", {}, "machine pools"],
  ["MachineDrainRule", { drain: { behavior: "Skip" } }, "MachineDrainRule is not simulated"],
  ["ExtensionConfig", {}, "runtime extensions"],
  ["MachineHealthCheck", { clusterName: "a", selector: { matchLabels: { a: "b" } } }, "remediation"],
])("a %s is accepted and warned of", (kind, spec, feature) => {
  const { world, create } = start("v1.0");
  create(kind, spec);
  expect(world.warnings.list()).toMatchObject([{ message: expect.stringContaining(feature) }]);
});

const workers = (spec, machine) => {
  const infrastructureRef = {
    apiVersion: "infrastructure.cluster.x-k8s.io/v1beta1",
    kind: "DockerMachineTemplate",
    name: "a",
  };
  const template = { spec: { clusterName: "a", bootstrap: { dataSecretName: "a" }, infrastructureRef, ...machine } };
  return { clusterName: "a", selector: {}, template, ...spec };
};
const topologyWith = (fields) => ({ topology: { version: "v1.32.1", ...fields } });

test.each([
  ["v1.0", "MachineDeployment", "spec.revisionHistoryLimit: 2", workers({ revisionHistoryLimit: 2 })],
  [
    "v1.0",
    "MachineDeployment",
    "spec.progressDeadlineSeconds",
    workers({ revisionHistoryLimit: 0, progressDeadlineSeconds: 60 }),
  ],
  [
    "v1.0",
    "MachineDeployment",
    "spec.template.spec.nodeVolumeDetachTimeout",
    workers({}, { nodeVolumeDetachTimeout: "1m" }),
  ],
  ["v1.0", "Cluster", "spec.topology.rolloutAfter", topologyWith({ class: "a", rolloutAfter: "2026-02-01T00:00:00Z" })],
  [
    "v1.14",
    "Cluster",
    "spec.topology.controlPlane.deletion.nodeVolumeDetachTimeoutSeconds",
    topologyWith({ classRef: { name: "a" }, controlPlane: { deletion: { nodeVolumeDetachTimeoutSeconds: 60 } } }),
  ],
  [
    "v1.14",
    "KubeadmControlPlane",
    "spec.machineTemplate.spec.deletion.nodeVolumeDetachTimeoutSeconds",
    { version: "v1.32.1", machineTemplate: { spec: { deletion: { nodeVolumeDetachTimeoutSeconds: 60 } } } },
  ],
])("under %s, a %s is warned of its %s", (rules, kind, field, spec) => {
  const { world, create } = start(rules);
  create(kind, spec);
  expect(world.warnings.list()).toMatchObject([{ message: expect.stringContaining(`${field} is not simulated`) }]);
});

test("v1beta1 refuses a timeout that is no duration", () => {
  const topology = { class: "a", version: "v1.32.1", controlPlane: { nodeDrainTimeout: "soon" } };
  expect(() => start("v1.0").create("Cluster", { topology })).toThrow("spec.topology.controlPlane.nodeDrainTimeout");
});

test("a setting of the wrong sort is refused", () => {
  expect(() => start(1)).toThrow("topology.rules is v1.0 or v1.14, not 1");
});
