import { fileURLToPath } from "node:url";
import { duration, size, tenfold } from "../figures.js";
import { timeScenario } from "../orrery.js";

const CLUSTERS = 100;
const CLASS = fileURLToPath(new URL("../../scenarios/topology/manifests/class.yaml", import.meta.url));

const cluster = (name) => ({
  apiVersion: "cluster.x-k8s.io/v1beta1",
  kind: "Cluster",
  metadata: { name },
  spec: {
    topology: {
      class: "small",
      version: "v1.32.0",
      controlPlane: { replicas: 3 },
      workers: { machineDeployments: [{ class: "worker", name: "workers", replicas: 7 }] },
    },
  },
});

const allRun = (version, count) => [
  { advance: "30m" },
  { expect: { kind: "Machine", count, match: { spec: { version }, status: { phase: "Running" } } } },
];

export const topologyScenario = (clusters) => ({
  name: "many clusters",
  steps: [
    { apply: [CLASS, ...Array.from({ length: clusters }, (_, index) => cluster(`shop-${index}`))] },
    ...allRun("v1.32.0", clusters * 10),
    { patch: { kind: "Cluster", merge: { spec: { topology: { version: "v1.33.0" } } } } },
    ...allRun("v1.33.0", clusters * 10),
  ],
});

export async function measure(scratch) {
  const small = await timeScenario(topologyScenario(CLUSTERS / 10), scratch);
  const large = await timeScenario(topologyScenario(CLUSTERS), scratch, 1);
  return [
    {
      work: "100 clusters of 10 Machines provision and upgrade, whole process",
      orrery: `${duration(large.ms)}, ${size(large.bytes)}`,
      goal: "under 1 GiB",
      isMet: large.bytes < 2 ** 30,
    },
    tenfold("the same, beside 10 clusters", small.ms, large.ms),
    tenfold("the same, peak memory", small.bytes, large.bytes, size),
  ];
}
