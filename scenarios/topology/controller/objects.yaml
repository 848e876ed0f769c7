name: a class makes a Cluster's objects, with their labels and owners
steps:
  - note: no worker is made before the Cluster refers to its control plane and its infrastructure
    always: {kind: MachineDeployment, cel: "objects('Cluster').all(c, has(c.spec.controlPlaneRef) && has(c.spec.infrastructureRef))"}
  - apply: [../manifests/class.yaml, ../manifests/shop.yaml]
  - expect:
      - kind: DockerCluster
        names: ["shop-?????"]
        match:
          metadata:
            labels: {cluster.x-k8s.io/cluster-name: shop, topology.cluster.x-k8s.io/owned: ""}
            annotations:
              cluster.x-k8s.io/cloned-from-name: small
              cluster.x-k8s.io/cloned-from-groupkind: DockerClusterTemplate.infrastructure.cluster.x-k8s.io
            ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: shop, controller: true}]
      - kind: KubeadmControlPlane
        names: ["shop-?????"]
        match: {spec: {version: v1.32.1, replicas: 1, kubeadmConfigSpec: {preKubeadmCommands: [echo control plane]}}}
        cel: objects('Cluster')[0].spec.controlPlaneRef.name == self.metadata.name
      - {kind: MachineDeployment, names: ["shop-web-?????", "shop-api-?????", "shop-db-?????"]}
      - kind: DockerMachineTemplate
        selector: topology.cluster.x-k8s.io/deployment-name
        count: 3
        match: {spec: {template: {spec: {customImage: "node:v1.32.1"}}}}
      - {kind: KubeadmConfigTemplate, name: small-worker, match: {metadata: {ownerReferences: [{kind: ClusterClass, name: small}]}}}
      - {kind: Cluster, match: {spec: {topology: {variables: [{name: image, value: node}]}}}}
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "True"}]}}}
---
name: workers are added, scaled and removed, with their templates
steps:
  - apply: [../manifests/class.yaml, ../manifests/shop.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - patch:
      kind: Cluster
      name: shop
      json:
        - {op: replace, path: /spec/topology/workers/machineDeployments/0/replicas, value: 3}
        - {op: remove, path: /spec/topology/workers/machineDeployments/1}
        - {op: add, path: /spec/topology/workers/machineDeployments/-, value: {class: worker, name: batch}}
  - expect:
      - {kind: MachineDeployment, names: ["shop-web-?????", "shop-db-?????", "shop-batch-?????"], within: 10m}
      - {kind: Machine, count: 6, match: {status: {phase: Running}}}
      - {kind: DockerMachineTemplate, selector: topology.cluster.x-k8s.io/deployment-name=api, count: 0}
      - {kind: KubeadmConfigTemplate, selector: topology.cluster.x-k8s.io/deployment-name=api, count: 0}
---
name: what others write stays, and what the topology says is put back
steps:
  - apply: [../manifests/class.yaml, ../manifests/shop.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - patch:
      kind: Cluster
      name: shop
      json:
        - {op: remove, path: /spec/topology/workers/machineDeployments/0/replicas}
        - {op: add, path: /spec/topology/workers/machineDeployments/0/metadata, value: {labels: {tier: front}}}
  - expect: {kind: MachineDeployment, selector: topology.cluster.x-k8s.io/deployment-name=web, match: {metadata: {labels: {tier: front}}, spec: {replicas: 2}}}
  - note: an autoscaler may set the count of web, which has none in the topology, but not that of api
    patch: {kind: MachineDeployment, selector: "topology.cluster.x-k8s.io/deployment-name in (web, api)", merge: {metadata: {labels: {team: blue}}, spec: {replicas: 4}}}
  - patch:
      kind: Cluster
      name: shop
      json:
        - {op: remove, path: /spec/topology/workers/machineDeployments/0/metadata}
  - expect:
      - {kind: MachineDeployment, selector: topology.cluster.x-k8s.io/deployment-name=web, match: {metadata: {labels: {team: blue, tier: null}}, spec: {replicas: 4}}}
      - {kind: MachineDeployment, selector: topology.cluster.x-k8s.io/deployment-name=api, match: {metadata: {labels: {team: blue}}, spec: {replicas: 1}}}
---
name: a health check of the class watches each worker that does not turn it off
settings: {topology.rules: v1.14}
steps:
  - apply: [../manifests/class-v1beta2.yaml, ../manifests/shop-v1beta2.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - patch:
      kind: ClusterClass
      name: small
      json:
        - {op: add, path: /spec/workers/machineDeployments/0/healthCheck, value: {checks: {nodeStartupTimeoutSeconds: 300}}}
  - expect: {kind: MachineHealthCheck, count: 3, cel: "objects('MachineDeployment').exists(d, d.metadata.name == self.metadata.name)"}
  - patch:
      kind: Cluster
      name: shop
      json:
        - {op: add, path: /spec/topology/workers/machineDeployments/2/healthCheck, value: {enabled: false}}
  - expect: {kind: MachineHealthCheck, names: ["shop-web-?????", "shop-api-?????"]}
---
name: a paused Cluster is left as it is
settings: {topology.rules: v1.14}
steps:
  - apply: [../manifests/class-v1beta2.yaml, ../manifests/shop-v1beta2.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - patch: {kind: Cluster, name: shop, merge: {spec: {paused: true}}}
  - patch:
      kind: Cluster
      name: shop
      json:
        - {op: replace, path: /spec/topology/workers/machineDeployments/0/replicas, value: 3}
  - expect:
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "False", reason: Paused}]}}}
      - {kind: MachineDeployment, selector: topology.cluster.x-k8s.io/deployment-name=web, match: {spec: {replicas: 2}}}
  - patch: {kind: Cluster, name: shop, merge: {spec: {paused: false}}}
  - expect: {kind: MachineDeployment, selector: topology.cluster.x-k8s.io/deployment-name=web, match: {spec: {replicas: 3}}}
