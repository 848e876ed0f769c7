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
---
name: a control plane that loses its spec gets it back
settings: {topology.rules: v1.14}
steps:
  - apply: ../manifests/acme.yaml
  - apply:
      - apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata: {name: acmecontrolplanetemplates.controlplane.example.com}
        spec:
          group: controlplane.example.com
          names: {kind: AcmeControlPlaneTemplate, plural: acmecontrolplanetemplates}
          scope: Namespaced
          versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
      - {apiVersion: controlplane.example.com/v1, kind: AcmeControlPlaneTemplate, metadata: {name: managed}}
      - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DockerClusterTemplate, metadata: {name: docker}, spec: {template: {spec: {}}}}
      - apiVersion: cluster.x-k8s.io/v1beta2
        kind: ClusterClass
        metadata: {name: managed}
        spec:
          infrastructure: {templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DockerClusterTemplate, name: docker}}
          controlPlane: {templateRef: {apiVersion: controlplane.example.com/v1, kind: AcmeControlPlaneTemplate, name: managed}}
      - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: shop}, spec: {topology: {classRef: {name: managed}, version: v1.33.0}}}
  - advance: 5m
  - patch: {kind: AcmeControlPlane, merge: {spec: null}}
    settle: false
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {version: v1.34.0}}}}
    fails: {code: 422, message: was not propagated to control plane yet}
  - expect:
      - {kind: AcmeControlPlane, match: {spec: {version: v1.33.0}}}
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "True"}]}}}
