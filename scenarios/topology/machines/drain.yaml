name: a disruption budget holds a drain for as long as it allows no eviction
settings: {topology.rules: v1.14}
steps:
  - apply: ../manifests/plain-cluster.yaml
  - expect: {kind: MachineDeployment, match: {status: {availableReplicas: 2}}, within: 5m}
  - {cluster: default/shop, apply: ../manifests/guarded-web.yaml}
  - patch: {kind: MachineDeployment, name: workers, merge: {spec: {template: {spec: {version: v1.33.0}}}}}
  - advance: 24h
  - expect:
      - {kind: Machine, where: {status: {phase: Deleting}}, count: 1, match: {status: {conditions: [{type: Deleting, reason: DrainingNode}]}}}
      - {kind: Machine, selector: pool=workers, count: 3}
      - {kind: Node, cluster: default/shop, where: {spec: {unschedulable: true}}, count: 1}
  - always: {kind: Pod, cluster: default/shop, selector: app=web, where: {metadata: {deletionTimestamp: null}, status: {phase: Running}}, count: {min: 1}}
  - patch: {kind: PodDisruptionBudget, cluster: default/shop, name: web, merge: {spec: {minAvailable: 1}}}
  - expect: {kind: Machine, selector: pool=workers, count: 2, match: {spec: {version: v1.33.0}}, within: 5m}
  - expect: {kind: Pod, cluster: default/shop, selector: app=agent, changes: delete, by: topology.machine, count: 0}
---
name: a drain is given up at its timeout, and skipped for a Machine that is excluded
settings: {topology.rules: v1.14}
steps:
  - apply: ../manifests/plain-cluster.yaml
  - expect: {kind: MachineDeployment, match: {status: {availableReplicas: 2}}, within: 5m}
  - {cluster: default/shop, apply: ../manifests/guarded-web.yaml}
  - patch: {kind: MachineDeployment, name: workers, merge: {spec: {replicas: 0, template: {spec: {deletion: {nodeDrainTimeoutSeconds: 600}}}}}}
  - expect: {kind: Machine, where: {status: {phase: Deleting}}, count: 2}
  - patch: {kind: Machine, selector: pool=workers, limit: 1, merge: {metadata: {annotations: {machine.cluster.x-k8s.io/exclude-node-draining: ""}}}}
  - advance: 9m59s
  - expect: {kind: Machine, selector: pool=workers, count: 1}
  - advance: 1s
  - expect:
      - {kind: Machine, selector: pool=workers, count: 0}
      - {kind: Node, cluster: default/shop, count: 1}
---
name: no budget holds the deletion of a whole Cluster
settings: {topology.rules: v1.14}
steps:
  - apply: ../manifests/plain-cluster.yaml
  - expect: {kind: MachineDeployment, match: {status: {availableReplicas: 2}}, within: 5m}
  - {cluster: default/shop, apply: ../manifests/guarded-web.yaml}
  - delete: {kind: Cluster, name: shop}
  - expect:
      - {kind: Cluster, count: 0}
      - {kind: Machine, count: 0}
      - {kind: DockerMachine, count: 0}
