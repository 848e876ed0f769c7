name: a Cluster waits for its class
steps:
  - apply: ../manifests/shop.yaml
  - advance: 1h
  - expect:
      - {kind: Cluster, cel: "self.status.conditions.exists(c, c.type == 'TopologyReconciled' && c.status == 'False' && c.message.contains('failed to retrieve ClusterClass default/small'))"}
      - {kind: MachineDeployment, count: 0}
  - apply: ../manifests/class.yaml
  - expect:
      - {kind: Machine, count: 5, match: {spec: {version: v1.32.1}, status: {phase: Running}}, within: 1h}
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "True"}]}}}
---
name: a missing template leaves the Machines alone
steps:
  - apply: [../manifests/class.yaml, ../manifests/shop.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - remember: {kind: Machine, as: before}
  - always: {kind: Machine, count: 5, cel: "before.exists(m, m.metadata.uid == self.metadata.uid) && !has(self.metadata.deletionTimestamp)"}
  - delete: {kind: KubeadmConfigTemplate, name: small-worker}
  - advance: 1h
  - expect: {kind: Cluster, cel: "self.status.conditions.exists(c, c.type == 'TopologyReconciled' && c.status == 'False' && c.message.contains('failed to retrieve KubeadmConfigTemplate default/small-worker'))"}
  - apply: ../manifests/class.yaml
  - advance: 1h
  - expect: {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "True"}]}}}
---
name: a patch that fails leaves the Machines alone
steps:
  - apply: [../manifests/class.yaml, ../manifests/shop.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - remember: {kind: Machine, as: before}
  - always: {kind: Machine, count: 5, cel: "before.exists(m, m.metadata.uid == self.metadata.uid) && !has(self.metadata.deletionTimestamp)"}
  - patch:
      kind: ClusterClass
      name: small
      json:
        - {op: replace, path: /spec/patches/0/definitions/0/jsonPatches/0/path, value: /spec/template/spec/no/such/field}
  - advance: 1h
  - expect:
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "False", reason: ReconcileFailed}]}}}
      - {kind: Cluster, cel: "self.status.conditions.exists(c, c.type == 'TopologyReconciled' && c.status == 'False' && c.message.contains('worker-image'))"}
  - patch:
      kind: ClusterClass
      name: small
      json:
        - {op: replace, path: /spec/patches/0/definitions/0/jsonPatches/0/path, value: /spec/template/spec/customImage}
  - advance: 1h
  - expect: {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "True"}]}}}
---
name: a patch that fails leaves the Machines alone (v1.14)
settings: {topology.rules: v1.14}
steps:
  - apply: [../manifests/class-v1beta2.yaml, ../manifests/shop-v1beta2.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - remember: {kind: Machine, as: before}
  - always: {kind: Machine, count: 5, cel: "before.exists(m, m.metadata.uid == self.metadata.uid) && !has(self.metadata.deletionTimestamp)"}
  - patch:
      kind: ClusterClass
      name: small
      json:
        - {op: replace, path: /spec/patches/0/definitions/0/jsonPatches/0/path, value: /spec/template/spec/no/such/field}
  - advance: 1h
  - expect:
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "False", reason: ReconcileFailed}]}}}
      - {kind: Cluster, cel: "self.status.conditions.exists(c, c.type == 'TopologyReconciled' && c.status == 'False' && c.message.contains('worker-image'))"}
  - patch:
      kind: ClusterClass
      name: small
      json:
        - {op: replace, path: /spec/patches/0/definitions/0/jsonPatches/0/path, value: /spec/template/spec/customImage}
  - advance: 1h
  - expect: {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "True"}]}}}
---
name: a worker that the API server refuses leaves no copies behind
steps:
  - apply: [../manifests/class.yaml, ../manifests/shop.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - patch:
      kind: Cluster
      name: shop
      json:
        - {op: add, path: /spec/topology/workers/machineDeployments/-, value: {class: worker, name: odd, metadata: {labels: {tier: not a value}}}}
  - advance: 1h
  - expect:
      - {kind: Cluster, cel: "self.status.conditions.exists(c, c.type == 'TopologyReconciled' && c.status == 'False' && c.message.contains('not a value'))"}
      - {kind: DockerMachineTemplate, selector: topology.cluster.x-k8s.io/deployment-name=odd, count: 0}
      - {kind: DockerMachineTemplate, selector: topology.cluster.x-k8s.io/deployment-name=odd, changes: create, count: 1}
  - patch:
      kind: Cluster
      name: shop
      json:
        - {op: remove, path: /spec/topology/workers/machineDeployments/3/metadata}
  - expect:
      - {kind: Machine, count: 6, match: {spec: {version: v1.32.1}, status: {phase: Running}}, within: 1h}
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "True"}]}}}
