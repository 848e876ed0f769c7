// The simulator held against the truth: a control plane with controllers and a scheduler, and no nodes.
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { CHECKOUT, Folder } from "../support/command.ts";
import { realControlPlane } from "../support/control-plane.ts";

const SCENARIOS = join(CHECKOUT, "scenarios");

/** How many scenarios of each file run on it. All others are skipped. */
const PORTABLE = {
  "cronjobs/refusals.yaml": 1,
  "custom-resources/deletion.yaml": 2,
  "custom-resources/objects.yaml": 3,
  "custom-resources/unique-items.yaml": 1,
  "deployments/history.yaml": 1,
  "deployments/replica-sets.yaml": 4,
  "deployments/strategies.yaml": 1,
  "garbage-collection/background.yaml": 1,
  "garbage-collection/finalizer.yaml": 1,
  "garbage-collection/foreground.yaml": 1,
  "garbage-collection/missing-owner.yaml": 1,
  "garbage-collection/orphan.yaml": 1,
  "jobs/completions.yaml": 4,
  "jobs/failures.yaml": 3,
  "jobs/time.yaml": 1,
  "lessons/10-admission-and-list-keys.yaml": 1,
  "namespaces/defaults.yaml": 1,
  "namespaces/deletion.yaml": 1,
  "namespaces/pods-go-first.yaml": 1,
  "namespaces/stuck-on-a-finalizer.yaml": 1,
  "pods/deleted-without-a-node.yaml": 1,
  "pods/disruption-budget.yaml": 1,
  "replicasets/counting.yaml": 3,
  "replicasets/creating.yaml": 1,
  "replicasets/ownership.yaml": 4,
  "replicasets/survivors.yaml": 1,
  "replicasets/victims.yaml": 2,
  "statefulsets/claims.yaml": 1,
  "statefulsets/names.yaml": 2,
  "statefulsets/ordinals.yaml": 2,
  "statefulsets/updates.yaml": 2,
};

const { kubeconfig, kubectl } = realControlPlane("--controllers");
const clusterWide = () => kubectl("get", "namespaces,priorityclasses,customresourcedefinitions", "--output=name");

beforeAll(() => {
  // The garbage collector is the last controller to start, and its first job shows that it has.
  const owner = { apiVersion: "v1", kind: "ConfigMap", name: "none", uid: "00000000-0000-4000-8000-000000000000" };
  kubectl("wait", "--for=create", "serviceaccount/default", "--timeout=5m");
  kubectl("create", "configmap", "garbage");
  kubectl("patch", "configmap/garbage", "--patch", JSON.stringify({ metadata: { ownerReferences: [owner] } }));
  kubectl("wait", "--for=delete", "configmap/garbage", "--timeout=5m");
});

test("the portable shipped scenarios pass in the simulator and on a real control plane", async () => {
  const before = clusterWide();
  const simulated = await new Folder().json("run", SCENARIOS);
  // Folders run side by side, so only one of them may have portable scenarios that create the namespace `team`.
  const runs = await Promise.all(
    readdirSync(SCENARIOS).map((folder) =>
      new Folder().json("run", join(SCENARIOS, folder), "--kubeconfig", kubeconfig),
    ),
  );

  expect(runs.flatMap(({ report }) => report.error ?? [])).toEqual([]);
  const real = runs.flatMap(({ report }) => report.scenarios);
  expect(real.flatMap(({ failure, warnings }) => [failure ?? [], warnings].flat())).toEqual([]);
  const ran = {};
  for (const { file } of real.filter(({ status }) => status === "passed"))
    ran[relative(SCENARIOS, file)] = (ran[relative(SCENARIOS, file)] ?? 0) + 1;
  expect(ran).toEqual(PORTABLE);
  expect(simulated.report.passed).toBe(real.length);
  expect(clusterWide()).toBe(before);
});

test("a kind that the scenario defines is found by discovery, and removed with its definition", async () => {
  const before = clusterWide();
  const widget = (spec) =>
    `{apiVersion: example.com/v1, kind: Widget, metadata: {name: w, finalizers: [example.com/hold]}, spec: ${spec}}`;
  const folder = new Folder({
    "widgets.yaml": `steps:
  - apply:
      - apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata: {name: widgets.example.com}
        spec:
          group: example.com
          scope: Namespaced
          names: {kind: Widget, plural: widgets, shortNames: [wd]}
          versions:
            - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
      - ${widget("{size: 1, parts: [a, b], colour: red}")}
  - apply: ${widget("{size: 2, parts: [c]}")}
  - expect:
      - {kind: wd, name: w, match: {spec: {size: 2, parts: [c], colour: null}}}
      - {kind: widgets.example.com, where: {spec: {parts: [a]}}, count: 0}
`,
  });

  const { report } = await folder.json("run", "widgets.yaml", "--kubeconfig", kubeconfig);

  expect(report.scenarios.map(({ status, failure, warnings }) => [status, failure, warnings])).toEqual([
    ["passed", undefined, []],
  ]);
  expect(clusterWide()).toBe(before);
});
