name: a deleted Cluster loses its workers, then its control plane, then its infrastructure
description: It would all be over in an instant, so a finalizer holds up each stage.
settings: {topology.rules: v1.14}
steps:
  - apply: ./manifests/class-v1beta2.yaml
  - apply:
      apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      metadata: {name: shop}
      spec:
        topology:
          classRef: {name: small}
          version: v1.33.0
          controlPlane: {replicas: 1}
          workers:
            machineDeployments: [{class: worker, name: general, replicas: 2}]
  - expect: {kind: Node, cluster: default/shop, count: 3, within: 2m}
  - patch: {kind: DockerMachine, merge: &hold {metadata: {finalizers: [example.com/hold]}}}
  - patch: {kind: DockerCluster, merge: *hold}

  - delete: {kind: Cluster, name: shop}
  - expect:
      - kind: Cluster
        match: {status: {phase: Deleting, conditions: [{type: Deleting, reason: WaitingForWorkersDeletion}]}}
      - {kind: Machine, where: {status: {phase: Deleting}}, count: 2}
      - {kind: KubeadmControlPlane, match: {metadata: {deletionTimestamp: null}}}

  - patch: {kind: DockerMachine, selector: "!cluster.x-k8s.io/control-plane", merge: &release {metadata: {finalizers: null}}}
  - expect:
      - {kind: Cluster, match: {status: {conditions: [{type: Deleting, reason: WaitingForControlPlaneDeletion}]}}}
      - {kind: MachineDeployment, count: 0}
      - {kind: Machine, count: 1, match: {status: {phase: Deleting}}}
      - {kind: DockerCluster, match: {metadata: {deletionTimestamp: null}}}

  - patch: {kind: DockerMachine, merge: *release}
  - expect:
      - {kind: Cluster, match: {status: {conditions: [{type: Deleting, reason: WaitingForInfrastructureDeletion}]}}}
      - {kind: KubeadmControlPlane, count: 0}

  - patch: {kind: DockerCluster, merge: *release}
  - note: Only the class and its own templates are left.
    expect:
      - {kind: Cluster, count: 0}
      - {kind: Secret, count: 0}
      - {kind: KubeadmConfig, count: 0}
      - {kind: DockerMachineTemplate, names: [small-control-plane, small-worker]}
