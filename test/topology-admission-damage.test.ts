import { describe, expect, test } from "vitest";
import { objectsIn, startManagement } from "./support/management.ts";

/** The value with one part of it, at any depth, left out or replaced. */
function* damaged(value) {
  yield* [undefined, null, 7, "", {}, []];
  if (typeof value !== "object") return;
  for (const [key, part] of Object.entries(value)) {
    for (const other of damaged(part))
      yield Array.isArray(value) ? value.with(Number(key), other ?? null) : { ...value, [key]: other };
  }
}

describe.each([
  ["v1.0", "class.yaml", { class: "small" }, { apiVersion: "x.io/v1" }],
  ["v1.14", "class-v1beta2.yaml", { classRef: { name: "small" } }, { apiGroup: "x.io" }],
])("under %s", (rules, file, ofClass, ofGroup) => {
  const [small] = objectsIn(`scenarios/topology/manifests/${file}`);
  const { create } = startManagement({ "topology.rules": rules });
  create(small);
  const variables = [{ name: "image", value: "a" }];
  const workers = { machineDeployments: [{ class: "worker", name: "a", variables: { overrides: variables } }] };
  const ref = { ...ofGroup, kind: "X", name: "x" };
  const machine = { clusterName: "a", version: "1.30.0", bootstrap: { configRef: ref }, infrastructureRef: ref };
  const factory = { clusterName: "a", selector: {}, template: { spec: machine } };
  const specs = {
    ClusterClass: small.spec,
    Cluster: {
      topology: { ...ofClass, version: "1.30.0", variables, workers },
      clusterNetwork: { pods: { cidrBlocks: ["::/0"] } },
    },
    Machine: machine,
    MachineSet: factory,
    MachineDeployment: factory,
  };
  test.each(Object.entries(specs))("a damaged %s is admitted or refused as invalid", (kind, spec) => {
    const send = (given) => create({ kind, metadata: { name: "a" }, spec: given }, { dryRun: true });
    expect(send(spec)).toHaveProperty("object");
    for (const given of damaged(spec)) expect(send(given).code ?? 422, JSON.stringify(given)).toBe(422);
  });
});
