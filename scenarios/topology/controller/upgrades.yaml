name: the control plane upgrades first, then the workers in list order
steps:
  - apply: [../manifests/class.yaml, ../manifests/shop.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - always:
      - kind: MachineDeployment
        selector: topology.cluster.x-k8s.io/deployment-name=web
        cel: >
          self.spec.template.spec.version == 'v1.32.1' || objects('Machine').all(m, m.spec.version == 'v1.33.0' ||
            !('cluster.x-k8s.io/control-plane' in m.metadata.labels))
      - kind: MachineDeployment
        selector: topology.cluster.x-k8s.io/deployment-name=api
        cel: >
          self.spec.template.spec.version == 'v1.32.1' || objects('Machine').all(m, m.spec.version == 'v1.33.0' ||
            !(m.metadata.labels[?'topology.cluster.x-k8s.io/deployment-name'].orValue('') == 'web'))
      - kind: MachineDeployment
        selector: topology.cluster.x-k8s.io/deployment-name=db
        cel: >
          self.spec.template.spec.version == 'v1.32.1' || objects('Machine').all(m, m.spec.version == 'v1.33.0' ||
            !(m.metadata.labels[?'topology.cluster.x-k8s.io/deployment-name'].orValue('') == 'api'))
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {version: v1.33.0}}}}
  - expect:
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "False", reason: ClusterUpgrading}]}}}
      - {kind: Cluster, cel: "self.status.conditions.exists(c, c.type == 'TopologyReconciled' && c.status == 'False' && c.message.contains('KubeadmControlPlane upgrading to version v1.33.0'))"}
      - {kind: DockerMachineTemplate, selector: topology.cluster.x-k8s.io/deployment-name, match: {spec: {template: {spec: {customImage: "node:v1.32.1"}}}}}
  - expect:
      - {kind: Machine, count: 5, match: {spec: {version: v1.33.0}, status: {phase: Running}}, within: 1h}
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "True"}]}}}
  - expect: {kind: DockerMachineTemplate, selector: topology.cluster.x-k8s.io/deployment-name, count: 3, match: {spec: {template: {spec: {customImage: "node:v1.33.0"}}}}}
---
name: the control plane upgrades first, then the workers in list order (v1.14)
settings: {topology.rules: v1.14}
steps:
  - apply: [../manifests/class-v1beta2.yaml, ../manifests/shop-v1beta2.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - always:
      - kind: MachineDeployment
        selector: topology.cluster.x-k8s.io/deployment-name=web
        cel: >
          self.spec.template.spec.version == 'v1.32.1' || objects('Machine').all(m, m.spec.version == 'v1.33.0' ||
            !('cluster.x-k8s.io/control-plane' in m.metadata.labels))
      - kind: MachineDeployment
        selector: topology.cluster.x-k8s.io/deployment-name=api
        cel: >
          self.spec.template.spec.version == 'v1.32.1' || objects('Machine').all(m, m.spec.version == 'v1.33.0' ||
            !(m.metadata.labels[?'topology.cluster.x-k8s.io/deployment-name'].orValue('') == 'web'))
      - kind: MachineDeployment
        selector: topology.cluster.x-k8s.io/deployment-name=db
        cel: >
          self.spec.template.spec.version == 'v1.32.1' || objects('Machine').all(m, m.spec.version == 'v1.33.0' ||
            !(m.metadata.labels[?'topology.cluster.x-k8s.io/deployment-name'].orValue('') == 'api'))
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {version: v1.33.0}}}}
  - expect:
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "False", reason: ClusterUpgrading}]}}}
      - {kind: Cluster, cel: "self.status.conditions.exists(c, c.type == 'TopologyReconciled' && c.status == 'False' && c.message.contains('KubeadmControlPlane upgrading to version v1.33.0'))"}
      - {kind: DockerMachineTemplate, selector: topology.cluster.x-k8s.io/deployment-name, match: {spec: {template: {spec: {customImage: "node:v1.32.1"}}}}}
  - expect:
      - {kind: Machine, count: 5, match: {spec: {version: v1.33.0}, status: {phase: Running}}, within: 1h}
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "True"}]}}}
  - expect: {kind: DockerMachineTemplate, selector: topology.cluster.x-k8s.io/deployment-name, count: 3, match: {spec: {template: {spec: {customImage: "node:v1.33.0"}}}}}
---
name: two workers upgrade at once when the Cluster allows it
settings: {topology.rules: v1.14}
steps:
  - apply: [../manifests/class-v1beta2.yaml, ../manifests/shop-v1beta2.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - patch: {kind: Cluster, name: shop, merge: {metadata: {annotations: {topology.cluster.x-k8s.io/upgrade-concurrency: "2"}}}}
  - note: api has fewer Machines than web, so it is the first to make room
    always:
      - kind: MachineDeployment
        selector: topology.cluster.x-k8s.io/deployment-name=db
        cel: >
          self.spec.template.spec.version == 'v1.32.1' || objects('Machine').all(m, m.spec.version == 'v1.33.0' ||
            !(m.metadata.labels[?'topology.cluster.x-k8s.io/deployment-name'].orValue('') == 'api'))
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {version: v1.33.0}}}}
  - expect:
      - {kind: MachineDeployment, selector: topology.cluster.x-k8s.io/deployment-name=api, match: {spec: {template: {spec: {version: v1.33.0}}}}, within: 10m}
      - {kind: Machine, selector: topology.cluster.x-k8s.io/deployment-name=web, where: {spec: {version: v1.32.1}}, count: 2}
  - expect:
      - {kind: Machine, count: 5, match: {spec: {version: v1.33.0}, status: {phase: Running}}, within: 1h}
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "True"}]}}}
---
name: a deferred worker is passed over, and gets no other change meanwhile
settings: {topology.rules: v1.14}
steps:
  - apply: [../manifests/class-v1beta2.yaml, ../manifests/shop-v1beta2.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - patch:
      kind: Cluster
      name: shop
      json:
        - {op: add, path: /spec/topology/workers/machineDeployments/1/metadata, value: {annotations: {topology.cluster.x-k8s.io/defer-upgrade: ""}}}
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {version: v1.33.0}}}}
  - patch:
      kind: Cluster
      name: shop
      json:
        - {op: replace, path: /spec/topology/workers/machineDeployments/1/replicas, value: 2}
  - advance: 1h
  - expect:
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "False", reason: MachineDeploymentsUpgradeDeferred}]}}}
      - {kind: MachineDeployment, selector: topology.cluster.x-k8s.io/deployment-name=api, match: {spec: {replicas: 1, template: {spec: {version: v1.32.1}}}}}
      - {kind: MachineDeployment, selector: topology.cluster.x-k8s.io/deployment-name=db, match: {spec: {template: {spec: {version: v1.33.0}}}}}
  - patch:
      kind: Cluster
      name: shop
      json:
        - {op: remove, path: /spec/topology/workers/machineDeployments/1/metadata}
  - expect:
      - {kind: Machine, count: 6, match: {spec: {version: v1.33.0}, status: {phase: Running}}, within: 1h}
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "True"}]}}}
---
name: a hold stops a worker and all after it
steps:
  - apply: [../manifests/class.yaml, ../manifests/shop.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - patch:
      kind: Cluster
      name: shop
      json:
        - {op: add, path: /spec/topology/workers/machineDeployments/1/metadata, value: {annotations: {topology.cluster.x-k8s.io/hold-upgrade-sequence: ""}}}
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {version: v1.33.0}}}}
  - advance: 1h
  - expect:
      - {kind: MachineDeployment, selector: topology.cluster.x-k8s.io/deployment-name=web, match: {spec: {template: {spec: {version: v1.33.0}}}}}
      - {kind: MachineDeployment, selector: "topology.cluster.x-k8s.io/deployment-name in (api, db)", count: 2, match: {spec: {template: {spec: {version: v1.32.1}}}}}
  - patch:
      kind: Cluster
      name: shop
      json:
        - {op: remove, path: /spec/topology/workers/machineDeployments/1/metadata}
  - expect:
      - {kind: Machine, count: 5, match: {spec: {version: v1.33.0}, status: {phase: Running}}, within: 1h}
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "True"}]}}}
---
name: a new worker waits for the control plane to finish its upgrade
settings: {topology.rules: v1.14}
steps:
  - apply: [../manifests/class-v1beta2.yaml, ../manifests/shop-v1beta2.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - always:
      - kind: MachineDeployment
        selector: topology.cluster.x-k8s.io/deployment-name=batch
        cel: >
          self.spec.template.spec.version == 'v1.32.1' || objects('Machine').all(m, m.spec.version == 'v1.33.0' ||
            !('cluster.x-k8s.io/control-plane' in m.metadata.labels))
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {version: v1.33.0}}}}
  - patch:
      kind: Cluster
      name: shop
      json:
        - {op: add, path: /spec/topology/workers/machineDeployments/-, value: {class: worker, name: batch, replicas: 1}}
  - expect: {kind: Cluster, cel: "self.status.conditions.exists(c, c.type == 'TopologyReconciled' && c.status == 'False' && c.message.contains('MachineDeployment batch creation deferred'))"}
  - expect:
      - {kind: Machine, count: 6, match: {spec: {version: v1.33.0}, status: {phase: Running}}, within: 1h}
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "True"}]}}}
---
name: over four minors the control plane visits each, and the workers only the third and the last
settings: {topology.rules: v1.14}
steps:
  - apply: [../manifests/class-v1beta2.yaml, ../manifests/shop-v1beta2.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - patch: {kind: ClusterClass, name: small, merge: {spec: {kubernetesVersions: [v1.32.1, v1.33.0, v1.33.4, v1.34.0, v1.35.0, v1.36.0]}}}
  - always: {kind: MachineDeployment, cel: "self.spec.template.spec.version in ['v1.32.1', 'v1.35.0', 'v1.36.0']"}
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {version: v1.36.0}}}}
  - expect: {kind: Cluster, cel: "self.status.conditions.exists(c, c.type == 'TopologyReconciled' && c.status == 'False' && c.message.contains('upgrading to version v1.33.4 (v1.34.0, v1.35.0, v1.36.0 pending)'))"}
  - expect:
      - {kind: MachineDeployment, selector: topology.cluster.x-k8s.io/deployment-name=db, match: {spec: {template: {spec: {version: v1.35.0}}}}, within: 1h}
      - {kind: KubeadmControlPlane, match: {spec: {version: v1.35.0}}}
  - expect:
      - {kind: Machine, count: 5, match: {spec: {version: v1.36.0}, status: {phase: Running}}, within: 1h}
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "True"}]}}}
