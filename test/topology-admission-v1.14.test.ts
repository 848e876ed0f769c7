import { describe, expect, test } from "vitest";
import { objectsIn, startManagement } from "./support/management.ts";

const [small, ...templates] = objectsIn("scenarios/topology/manifests/class-v1beta2.yaml");
const variable = (name, openAPIV3Schema, required = false) => ({ name, required, schema: { openAPIV3Schema } });
const worker = (more = {}) => ({ machineDeployments: [{ class: "worker", name: "a", replicas: 1, ...more }] });

const shop = (topology = {}, metadata = {}) => ({
  kind: "Cluster",
  metadata: { name: "shop", ...metadata },
  spec: {
    topology: {
      classRef: { name: "small" },
      version: "v1.32.1",
      controlPlane: { replicas: 1 },
      workers: worker(),
      ...topology,
    },
  },
});

function start(spec = {}, settings = {}) {
  const management = startManagement({ "topology.rules": "v1.14", ...settings });
  const [ofClass] = [{ ...small, spec: { ...small.spec, ...spec } }, ...templates].map((object) =>
    management.create(object),
  );
  const change = (topology) => management.patch("Cluster", "shop", { spec: { topology } });
  return { ...management, ofClass, change };
}

function settled(spec = {}) {
  const management = start(spec);
  management.create(shop());
  management.world.advanceTo(management.world.now() + 3_600_000);
  return management;
}

describe("variables", () => {
  const disk = variable("disk", {
    type: "object",
    properties: { size: { type: "integer", default: 20, minimum: 10 }, tier: { type: "string", enum: ["a", "b"] } },
  });
  const zone = variable(
    "zone",
    { type: "string", default: "x", "x-kubernetes-validations": [{ rule: "self == oldSelf", message: "is fixed" }] },
    true,
  );
  const withVariables = () => start({ variables: [zone, disk, ...small.spec.variables] });

  test("get their defaults, after those that were given, and an override gets no others", () => {
    const given = [{ name: "disk", value: {} }];
    const { topology } = withVariables().create(
      shop({ variables: given, workers: worker({ variables: { overrides: given } }) }),
    ).object.spec;
    const defaulted = { name: "disk", value: { size: 20 } };
    expect(topology.variables).toEqual([defaulted, { name: "image", value: "node" }, { name: "zone", value: "x" }]);
    expect(topology.workers.machineDeployments[0].variables.overrides).toEqual([defaulted]);
  });

  test.each([
    ["image", 3, '[image].value: Invalid value: "3": must be of type string: "integer"'],
    [
      "disk",
      { size: 1 },
      String.raw`[disk].value.size: Invalid value: "{\"size\":1}": size in body should be greater than or equal to 10`,
    ],
    [
      "disk",
      { tier: "c: d" },
      String.raw`Unsupported value: "{\"size\":20,\"tier\":\"c: d\"}": supported values: "a", "b"`,
    ],
    ["disk", { hue: 1 }, '"hue" field(s) are not specified in the variable schema of variable "disk"'],
    [
      "hue",
      1,
      '[hue]: Invalid value: "1": variable is not defined, spec.topology.variables: Required value: required variable "zone" must be set',
    ],
  ])("refuse %s = %j", (name, value, expected) => {
    const { message } = withVariables().create(shop({ variables: [{ name, value }] }));
    expect(message).toContain('admission webhook "default.cluster.cluster.x-k8s.io" denied the request');
    expect(message).toContain(expected);
  });

  test("are checked in an override", () => {
    const { message } = withVariables().create(
      shop({ workers: worker({ variables: { overrides: [{ name: "image", value: 1 }] } }) }),
    );
    expect(message).toContain("spec.topology.workers.machineDeployments[a].variables.overrides[image].value: Invalid");
  });

  test("obey a rule about their old value", () => {
    const { create, change } = withVariables();
    create(shop());
    expect(change({ variables: [{ name: "zone", value: "y" }] }).message).toContain(
      String.raw`[zone].value: Invalid value: "\"y\"": is fixed`,
    );
  });

  test.each([
    [variable("builtin", { type: "string" }), "is a reserved variable name"],
    [variable("a", { type: "string", default: 1 }), "spec.variables[a].schema.openAPIV3Schema.default: Invalid value"],
    [variable("a", { type: "string", pattern: "(" }), "must be a valid regular expression"],
  ])("cannot be defined as %j", (definition, message) => {
    expect(start({ variables: [definition], patches: undefined }).ofClass.message).toContain(message);
  });
});

describe("a Cluster", () => {
  test.each([
    [shop({}, { name: "n".repeat(64) }), "must be a valid label value must be no more than 63 bytes"],
    [shop({ classRef: {} }), "spec.topology.classRef.name: Required value: cannot be empty"],
    [shop({ version: "1.33" }), '"v1.33": version must be a valid semantic version'],
    [
      shop({ workers: worker({ class: "spot" }) }),
      'MachineDeploymentClass with name "spot" does not exist in ClusterClass "small"',
    ],
    [
      shop({}, { annotations: { "topology.cluster.x-k8s.io/upgrade-concurrency": "0" } }),
      "value cannot be less than 1",
    ],
  ])("is refused: %#", (cluster, message) => expect(start().create(cluster).message).toContain(message));

  test("may be created before its class, and not changed", () => {
    const { create, change } = start();
    expect(create(shop({ classRef: { name: "later" } })).warnings).toEqual([expect.stringContaining("demo/later")]);
    expect(change({ version: "v1.32.2" }).message).toContain(
      "spec.topology.class: Internal error: ClusterClass demo/later not found",
    );
  });

  test("neither gains nor loses a topology", () => {
    const { create, patch } = start();
    create(shop());
    expect(patch("Cluster", "shop", { spec: { paused: true, topology: null } }).message).toContain(
      "spec.topology: Forbidden: cannot be removed from an existing Cluster",
    );
    create({
      kind: "Cluster",
      metadata: { name: "plain" },
      spec: { infrastructureRef: { apiGroup: "x.io", kind: "X", name: "x" } },
    });
    expect(patch("Cluster", "plain", { spec: shop().spec }).message).toContain(
      "classRef cannot be set on an existing Cluster",
    );
  });

  test("keeps its version until an upgrade has ended", () => {
    const { world, change } = settled();
    expect(change({ version: "v1.33.0" })).toHaveProperty("object");
    world.settle();
    expect(change({ version: "v1.33.1" }).message).toMatch(
      /cannot be changed: \[control plane is still completing a previous upgrade, there are still MachineDeployments completing a previous upgrade: \[shop-a-\w{5}\]\]$/,
    );
    world.advanceTo(world.now() + 3_600_000);
    expect(change({ version: "v1.33.1" })).toHaveProperty("object");
  });

  test("may skip minors, among the versions that its class lists", () => {
    const { change } = settled({ kubernetesVersions: ["v1.32.1", "v1.33.0", "v1.34.0"] });
    expect(change({ version: "v1.33.5" }).message).toContain(
      "version must match one of the versions defined in the ClusterClass",
    );
    expect(change({ version: "v1.34.0" })).toHaveProperty("object");
  });

  test("moves only to a class with templates of the same kinds", () => {
    const { create, change } = start();
    const templateRef = { ...small.spec.infrastructure.templateRef, kind: "DevClusterTemplate" };
    create({ ...small, metadata: { name: "dev" }, spec: { ...small.spec, infrastructure: { templateRef } } });
    create({ ...small, metadata: { name: "twin" } });
    create(shop());
    expect(change({ classRef: { name: "dev" } }).message).toContain(
      'spec.infrastructure.templateRef.kind: Forbidden: kind cannot be changed from "DockerClusterTemplate" to "DevClusterTemplate"',
    );
    expect(change({ classRef: { name: "twin" } })).toHaveProperty("object");
  });
});

test("a class and its worker class stay while a Cluster uses them", () => {
  const { create, patch, remove } = start();
  create(shop());
  expect(remove("ClusterClass", "small")).toMatchObject({
    code: 403,
    message: expect.stringContaining("ClusterClass cannot be deleted because it is used by Cluster(s): demo/shop"),
  });
  expect(patch("ClusterClass", "small", { spec: { workers: null } }).message).toContain('"worker" cannot be deleted');
  remove("Cluster", "shop");
  expect(remove("ClusterClass", "small")).toHaveProperty("object");
});

test("a class's patch must parse", () => {
  const { ofClass } = start({ patches: [{ ...small.spec.patches[0], enabledIf: "{{ if }}" }] });
  expect(ofClass.message).toMatch(/spec.patches\[0\].enabledIf: .* template can not be parsed/);
});
