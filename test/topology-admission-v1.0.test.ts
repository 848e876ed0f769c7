import { readFileSync } from "node:fs";
import { valueAt } from "@orrery/model";
import { describe, expect, test } from "vitest";
import { objectsIn, startManagement } from "./support/management.ts";

const vectors = JSON.parse(readFileSync(new URL("vectors/capi-webhook-v1.0.json", import.meta.url), "utf8"));
const DENIED = 'admission webhook "validation.cluster.cluster.x-k8s.io" denied the request: ';

function answerTo({ clusterTopology, oldObject, object }) {
  // The old object may be one that only an open gate admits, so the gate is set after it is stored.
  let settings;
  const gatekeeper = {
    name: "gatekeeper",
    kinds(given) {
      settings = given;
      return [];
    },
  };
  const { create, patch } = startManagement({}, { namespace: "team-a", extensions: [gatekeeper] });
  if (oldObject) expect(create(oldObject)).toHaveProperty("object");
  settings.set("topology.featureGate", clusterTopology);
  return oldObject ? patch("Cluster", "shop", [{ op: "replace", path: "/spec", value: object.spec }]) : create(object);
}

describe("the Cluster webhook", () => {
  test.each(vectors.filter(({ expected }) => expected.allowed))(
    "admits and defaults vector %#",
    ({ input, expected }) => {
      const { object } = answerTo(input);
      expect(object.spec.controlPlaneEndpoint).toEqual({ host: "", port: 0 });
      for (const [path, value] of Object.entries(expected.defaulted))
        expect(valueAt(object, path.split("."))).toBe(value);
    },
  );

  test.each(vectors.filter(({ expected }) => expected.status))("refuses vector %#", ({ input, expected }) => {
    const { code, reason, message, details } = expected.status;
    expect(answerTo(input)).toEqual({ code, reason, message: DENIED + message, details, warnings: [] });
  });

  test.each(vectors.filter(({ expected }) => expected.panic))("refuses what crashes v1.0.0", ({ input }) => {
    expect(answerTo(input).message).toMatch(
      /: spec.topology.class: Forbidden: class cannot be set on an existing Cluster$/,
    );
  });

  test.each([
    [{}, 'spec.topology.class: Invalid value: "": cannot be empty'],
    [{ class: "a", version: 1.3 }, "spec.topology.version in body must be of type string"],
    [{ class: "a", version: "v1.30.0", workers: "many" }, "spec.topology.workers in body must be of type object"],
    [{ class: "a", version: "v1.30.0", workers: { machineDeployments: [null] } }, "must be of type object"],
  ])("refuses the topology %j", (topology, message) => {
    const answer = startManagement().create({ kind: "Cluster", metadata: { name: "a" }, spec: { topology } });
    expect(answer).toMatchObject({ code: 422, message: expect.stringContaining(message) });
  });
});

describe("the ClusterClass webhook", () => {
  const [small] = objectsIn("scenarios/topology/manifests/class.yaml");
  const WORKER = "/spec/workers/machineDeployments/0";
  const changed = (operation) => {
    const { create, patch } = startManagement();
    create(small);
    return patch("ClusterClass", "small", [operation]);
  };

  test.each([
    [{ op: "replace", path: "/spec/infrastructure/ref/namespace", value: "far" }, `"far": must be 'demo'`],
    [
      { op: "remove", path: "/spec/controlPlane/ref/name" },
      'spec.controlPlane.ref.name: Invalid value: "": cannot be empty',
    ],
    [
      { op: "replace", path: `${WORKER}/template/bootstrap/ref/kind`, value: "Config" },
      "kind must be of form '<name>Template'",
    ],
    [
      { op: "replace", path: `${WORKER}/template/infrastructure/ref/kind`, value: "XTemplate" },
      "value cannot be changed",
    ],
    [{ op: "replace", path: "/spec/controlPlane/ref/apiVersion", value: "x.io/v1" }, "apiGroup cannot be changed"],
    [{ op: "copy", from: WORKER, path: WORKER }, "MachineDeployment class should be unique"],
    [{ op: "remove", path: WORKER }, `The "worker" MachineDeployment class can't be removed.`],
  ])("refuses %j", (operation, message) => expect(changed(operation).message).toContain(message));

  test("lets a bootstrap template change its kind, and gives references its namespace", () => {
    const { object } = changed({
      op: "replace",
      path: `${WORKER}/template/bootstrap/ref/kind`,
      value: "OtherTemplate",
    });
    expect(object.spec.workers.machineDeployments[0].template.bootstrap.ref).toMatchObject({
      kind: "OtherTemplate",
      namespace: "demo",
    });
  });

  test("refuses any class while the gate is off", () => {
    const answer = startManagement({ "topology.featureGate": false }).create(small);
    expect(answer).toMatchObject({
      code: 403,
      message: expect.stringContaining("spec: Forbidden: can be set only if"),
    });
  });
});

test("a MachineDeployment gets a count, a selector, a strategy and a v", () => {
  const infrastructureRef = { apiVersion: "x.io/v1", kind: "X", name: "x" };
  const template = { spec: { clusterName: "shop", version: "1.30.0", bootstrap: {}, infrastructureRef } };
  const { object } = startManagement().create({
    kind: "MachineDeployment",
    metadata: { name: "a" },
    spec: { clusterName: "shop", template },
  });
  const labels = { "cluster.x-k8s.io/cluster-name": "shop", "cluster.x-k8s.io/deployment-name": "a" };
  expect(object.spec).toMatchObject({
    replicas: 1,
    selector: { matchLabels: labels },
    strategy: { type: "RollingUpdate", rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } },
    template: { metadata: { labels }, spec: { version: "v1.30.0" } },
  });
});
