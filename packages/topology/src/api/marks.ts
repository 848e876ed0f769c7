// The keys of Cluster API's labels, annotations and finalizers.

export const LABELS = {
  clusterName: "cluster.x-k8s.io/cluster-name",
  controlPlane: "cluster.x-k8s.io/control-plane",
  controlPlaneName: "cluster.x-k8s.io/control-plane-name",
  deploymentName: "cluster.x-k8s.io/deployment-name",
  setName: "cluster.x-k8s.io/set-name",
  templateHash: "machine-template-hash",
  owned: "topology.cluster.x-k8s.io/owned",
  /** The name of the entry in the topology, not that of its MachineDeployment. */
  workerName: "topology.cluster.x-k8s.io/deployment-name",
} as const;

export const ANNOTATIONS = {
  paused: "cluster.x-k8s.io/paused",
  clonedFromName: "cluster.x-k8s.io/cloned-from-name",
  clonedFromGroupKind: "cluster.x-k8s.io/cloned-from-groupkind",
  /** On an old set under the strategy OnDelete, whose lost Machines the current set replaces. */
  disableMachineCreate: "cluster.x-k8s.io/disable-machine-create",
  deleteMachine: "cluster.x-k8s.io/delete-machine",
  excludeNodeDraining: "machine.cluster.x-k8s.io/exclude-node-draining",
  revision: "machinedeployment.clusters.x-k8s.io/revision",
  upgradeConcurrency: "topology.cluster.x-k8s.io/upgrade-concurrency",
  deferUpgrade: "topology.cluster.x-k8s.io/defer-upgrade",
  holdUpgradeSequence: "topology.cluster.x-k8s.io/hold-upgrade-sequence",
  disableVersionCheck: "unsafe.topology.cluster.x-k8s.io/disable-update-version-check",
} as const;

/** What a Machine writes on its Node. */
export const NODE_ANNOTATIONS = {
  machine: "cluster.x-k8s.io/machine",
  clusterName: "cluster.x-k8s.io/cluster-name",
  clusterNamespace: "cluster.x-k8s.io/cluster-namespace",
  ownerKind: "cluster.x-k8s.io/owner-kind",
  ownerName: "cluster.x-k8s.io/owner-name",
} as const;

export const FINALIZERS = {
  cluster: "cluster.cluster.x-k8s.io",
  machine: "machine.cluster.x-k8s.io",
  machineSet: "cluster.x-k8s.io/machineset",
  machineDeployment: "cluster.x-k8s.io/machinedeployment",
} as const;

/** What `kubectl apply` writes on an object. It is true of that object alone, so it is never handed on. */
export const KUBECTL_LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";
