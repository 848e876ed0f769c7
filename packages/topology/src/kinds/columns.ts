import type { PrinterColumn } from "@orrery/crd";
import { own } from "@orrery/model";

const column = (name: string, jsonPath: string, type = "string"): PrinterColumn => ({ name, jsonPath, type });
const count = (name: string, jsonPath: string) => column(name, jsonPath, "integer");
const condition = (type: string, name = type) => column(name, `.status.conditions[?(@.type=="${type}")].status`);
const wide = (narrow: PrinterColumn): PrinterColumn => ({ ...narrow, priority: 10 });

const age = column("Age", ".metadata.creationTimestamp", "date");
const phase = column("Phase", ".status.phase");
const cluster = column("Cluster", ".spec.clusterName");
const byLabel = column("Cluster", String.raw`.metadata.labels.cluster\.x-k8s\.io/cluster-name`);
const paused = wide(condition("Paused"));
const desired = count("Desired", ".spec.replicas");
const ready = count("Ready", ".status.readyReplicas");
const available = count("Available", ".status.availableReplicas");
const replicas = count("Replicas", ".status.replicas");
const version = column("Version", ".spec.version");
const templateVersion = column("Version", ".spec.template.spec.version");
const topologyVersion = column("Version", ".spec.topology.version");

const oldCounts = [
  wide(desired),
  replicas,
  ready,
  count("Updated", ".status.updatedReplicas"),
  count("Unavailable", ".status.unavailableReplicas"),
];
const counts = [
  desired,
  count("Current", ".status.replicas"),
  ready,
  available,
  count("Up-to-date", ".status.upToDateReplicas"),
  paused,
];

const countsOf = (prefix: string, part: string) => [
  count(`${prefix} Desired`, `.status.${part}.desiredReplicas`),
  wide(count(`${prefix} Current`, `.status.${part}.replicas`)),
  wide(count(`${prefix} Ready`, `.status.${part}.readyReplicas`)),
  count(`${prefix} Available`, `.status.${part}.availableReplicas`),
  count(`${prefix} Up-to-date`, `.status.${part}.upToDateReplicas`),
];

type Columns = Readonly<Record<string, readonly PrinterColumn[]>>;

const V1BETA1: Columns = {
  Cluster: [column("ClusterClass", ".spec.topology.class"), phase, age, topologyVersion],
  Machine: [
    cluster,
    column("NodeName", ".status.nodeRef.name"),
    column("ProviderID", ".spec.providerID"),
    phase,
    age,
    version,
  ],
  MachineSet: [cluster, wide(desired), replicas, ready, available, age, templateVersion],
  MachineDeployment: [cluster, ...oldCounts, phase, age, templateVersion],
  MachineHealthCheck: [cluster, column("MaxUnhealthy", ".spec.maxUnhealthy"), age],
  KubeadmControlPlane: [
    byLabel,
    column("Initialized", ".status.initialized", "boolean"),
    column("API Server Available", ".status.ready", "boolean"),
    ...oldCounts,
    age,
    version,
  ],
};

const V1BETA2: Columns = {
  Cluster: [
    column("ClusterClass", ".spec.topology.classRef.name"),
    condition("Available"),
    ...countsOf("CP", "controlPlane"),
    ...countsOf("W", "workers"),
    paused,
    phase,
    age,
    topologyVersion,
  ],
  ClusterClass: [paused, condition("VariablesReady", "Variables Ready"), age],
  Machine: [
    cluster,
    column("Node Name", ".status.nodeRef.name"),
    wide(column("Provider ID", ".spec.providerID")),
    condition("Ready"),
    condition("Available"),
    condition("UpToDate", "Up-to-date"),
    paused,
    phase,
    age,
    version,
  ],
  MachineSet: [cluster, ...counts, age, templateVersion],
  MachineDeployment: [cluster, condition("Available"), ...counts, phase, age, templateVersion],
  MachineHealthCheck: [cluster, age],
  KubeadmControlPlane: [
    byLabel,
    condition("Available"),
    ...counts,
    column("Initialized", ".status.initialization.controlPlaneInitialized", "boolean"),
    age,
    version,
  ],
};

export const columnsOf = (kind: string, served: string): readonly PrinterColumn[] | undefined =>
  own(served === "v1beta2" ? V1BETA2 : V1BETA1, kind);
