import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { conditionOf, HOUR } from "@orrery/model";
import { createWorld } from "@orrery/world";
import { parseYaml } from "@orrery/yaml";
import { describe, expect, test } from "vitest";
import { at, by } from "../support/api-server.ts";
import { CHECKOUT } from "../support/command.ts";

const FOLDER = join(CHECKOUT, "../shared/upstream/cluster-api");
const VARIABLES = {
  CLUSTER_NAME: "shop",
  NAMESPACE: "default",
  KUBERNETES_VERSION: "v1.32.1",
  CONTROL_PLANE_MACHINE_COUNT: "3",
  WORKER_MACHINE_COUNT: "2",
};

const manifestsIn = (...path) =>
  readFileSync(join(FOLDER, ...path), "utf8")
    .replaceAll(/\$\{(\w+)(?::=(.*))?\}/g, (_, name, fallback) => VARIABLES[name] ?? fallback)
    .split(/^---$/m)
    .map((text) => parseYaml(text, { allowRepeatedKeys: false }))
    .filter(Boolean);

function start(rules) {
  const world = createWorld({ settings: { "topology.rules": rules } });
  const { api } = world.cluster();
  const create = (manifest) => {
    const kind = api.catalog.ofManifest(manifest.apiVersion, manifest.kind);
    return api.create(kind, kind.namespaced ? "default" : undefined, manifest, { ...by, fieldValidation: "Strict" });
  };
  return { world, api, create, list: (kind) => api.list(api.catalog.named(kind)) };
}

const definitionsOf = (release) =>
  readdirSync(join(FOLDER, release))
    .filter((file) => file.startsWith("cluster.x-k8s.io_"))
    .flatMap((file) => manifestsIn(release, file));

const fieldsOf = ({ properties = {}, items }, path = "") => [
  ...Object.entries(properties).flatMap(([name, field]) => [`${path}.${name}`, ...fieldsOf(field, `${path}.${name}`)]),
  ...(items ? fieldsOf(items, path) : []),
];

describe.each([
  { rules: "v1.0", release: "v1.10.10", machines: "DockerMachine" },
  { rules: "v1.14", release: "v1.14.0", machines: "DevMachine" },
])("under $rules", ({ rules, release, machines }) => {
  test(`the quick start of ${release} provisions, upgrades and deletes`, () => {
    const { world, api, create, list } = start(rules);
    const Cluster = api.catalog.named("Cluster");
    const expectRunning = (version) => {
      const [{ status }] = list("Cluster");
      const { reason, message } = conditionOf(status, "TopologyReconciled");
      expect(reason, message).toBe("ReconcileSucceeded");
      expect(status.phase).toBe("Provisioned");
      expect(list("Machine").map((machine) => [machine.spec.version, machine.status.phase])).toEqual(
        Array(5).fill([version, "Running"]),
      );
      const images = list(machines).map(({ spec }) => (spec.backend?.docker ?? spec).customImage);
      expect(images).toEqual(Array(5).fill(`kindest/node:${version}`));
      const workload = world.cluster("default/shop").api;
      expect(workload.list(workload.catalog.named("Node"))).toHaveLength(5);
    };

    const given = manifestsIn(release, "clusterclass-quick-start.yaml").map(create);
    manifestsIn(release, "cluster-template-development.yaml").forEach(create);
    world.advanceTo(world.now() + HOUR);
    expectRunning("v1.32.1");
    expect(list("kcp")[0].spec.kubeadmConfigSpec.files[0].content).toContain('enforce: "baseline"');

    api.patch(Cluster, at("shop"), { type: "merge", body: { spec: { topology: { version: "v1.33.0" } } } }, by);
    world.advanceTo(world.now() + HOUR);
    expectRunning("v1.33.0");

    api.delete(Cluster, at("shop"), {}, by);
    world.advanceTo(world.now() + HOUR);
    const left = api.catalog.definitions
      .filter(({ group }) => group.endsWith("cluster.x-k8s.io"))
      .flatMap((kind) => api.list(kind));
    expect(left.map(({ metadata }) => metadata.uid).toSorted()).toEqual(
      given.map(({ metadata }) => metadata.uid).toSorted(),
    );
    expect(list("Secret")).toEqual([]);
    expect(() => world.cluster("default/shop")).toThrow("unknown cluster");
    expect(world.warnings.list().map(({ message }) => message)).toEqual([
      expect.stringContaining("machine pools"),
      expect.stringContaining("remediation"),
      expect.stringContaining("remediation"),
    ]);
  });

  test.each(definitionsOf("v1.14.0"))("the spec of $spec.names.kind has upstream's fields", ({ metadata, spec }) => {
    const kind = start(rules).api.catalog.named(metadata.name);
    const theirs = spec.versions.find(({ name }) => name === kind.version).schema.openAPIV3Schema;
    expect(fieldsOf(kind.custom.published().properties.spec).toSorted()).toEqual(
      fieldsOf(theirs.properties.spec).toSorted(),
    );
    expect(kind.shortNames).toEqual(spec.names.shortNames);
  });

  test.each(["v1.0.0", "v1.14.0"])("the definitions of %s are accepted, and change nothing", (from) => {
    const { world, api, create } = start(rules);
    const served = api.catalog.definitions;
    expect(definitionsOf(from).map(create)).toHaveLength(2);
    world.settle();
    expect(api.catalog.definitions).toBe(served);
  });
});
