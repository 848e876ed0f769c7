import { expect, test } from "vitest";
import { applyPatches } from "./index.ts";

const type = { apiVersion: "example.com/v1", kind: "BoxTemplate" };
const template = { ...type, metadata: { name: "box" }, spec: { disks: ["root"] } };
const cluster = {
  metadata: { name: "shop", namespace: "demo" },
  spec: {
    topology: {
      classRef: { name: "small" },
      version: "v1.33.0",
      variables: [{ name: "box", value: { size: "small", zones: ["a", "b"] } }],
      workers: {
        machineDeployments: [{ name: "db", variables: { overrides: [{ name: "box", value: { size: "big" } }] } }],
      },
    },
  },
};
const web = {
  role: "machineDeployment",
  name: "shop-web-x",
  topologyName: "web",
  class: "linux-worker",
  version: "v1.32.1",
};
const workers = (...names) => ({ machineDeploymentClass: { names } });
const patch = (jsonPatches, { matchResources = workers("*"), ...rest } = {}) => ({
  name: "tune",
  definitions: [{ selector: { ...type, matchResources }, jsonPatches }],
  ...rest,
});
const add = (valueFrom) => [{ op: "add", path: "/spec/added", valueFrom }];
const specAfter = (patches, holder = web) => applyPatches(template, patches, cluster, holder).spec;

test.each([
  [workers("linux-*"), true],
  [workers("gpu", "*-worker"), true],
  [workers("linux"), false],
  [{ controlPlane: true, infrastructureCluster: true }, false],
])("the selector %j", (matchResources, selects) => {
  expect("added" in specAfter([patch(add({ template: "1" }), { matchResources })])).toBe(selects);
});

test.each([
  [{ variable: "box.zones[1]" }, "b"],
  [{ variable: "builtin.cluster.topology.classRef" }, { name: "small", namespace: "demo" }],
  [
    { template: "[{{ .builtin.cluster.topology.version }}, {{ .builtin.machineDeployment.version }}]" },
    ["v1.33.0", "v1.32.1"],
  ],
  [{ template: '{{ hasKey .builtin.machineDeployment "replicas" }}' }, false],
])("the value from %j", (valueFrom, value) => {
  expect(specAfter([patch(add(valueFrom))]).added).toEqual(value);
});

test("an override replaces the whole variable", () => {
  expect(specAfter([patch(add({ variable: "box" }))], { ...web, topologyName: "db" }).added).toEqual({ size: "big" });
});

test("patches apply in order, each if its enabledIf gives the boolean true", () => {
  const disk = (index, value, enabledIf) => patch([{ op: "add", path: `/spec/disks/${index}`, value }], { enabledIf });
  const patches = [
    disk("-", "a"),
    disk("-", "b", '"true"'),
    disk("-", "c", "{{ .unset }}"),
    disk(0, "d", "{{ not .unset }}"),
  ];
  expect(specAfter(patches).disks).toEqual(["d", "root", "a"]);
});

test.each([
  [add({ variable: "box.colour" }), 'add /spec/added: variable "box.colour" does not exist'],
  [
    add({ template: "{{ shout }}" }),
    'add /spec/added: failed to parse template: template: tpl:1: function "shout" not defined',
  ],
  [[{ op: "replace", path: "/spec/no", value: 1 }], "replace /spec/no: there is no such key to replace"],
  [
    [{ op: "add", path: "/spec/no/deeper", value: 1 }],
    "add /spec/no/deeper: the path leads through something that is not there",
  ],
])("a failure names the patch and the cause: %j", (operations, cause) => {
  expect(() => specAfter([patch(operations)])).toThrow(`failed to apply patch "tune" to BoxTemplate box: ${cause}`);
});
