name: a class's naming templates name what is made from then on
steps:
  - apply: ./manifests/class.yaml
  - patch:
      kind: ClusterClass
      name: small
      json:
        - {op: add, path: /spec/controlPlane/namingStrategy, value: {template: "{{ .cluster.name }}-cp"}}
        - op: add
          path: /spec/workers/machineDeployments/0/namingStrategy
          value: {template: '{{ .machineDeployment.topologyName }}-{{ printf "%.4s" .cluster.name }}-{{ .random }}'}
  - apply:
      - apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        metadata: {name: payments}
        spec:
          topology:
            class: small
            version: v1.32.1
            workers: {machineDeployments: [{class: worker, name: web, replicas: 1}]}
  - expect:
      - {kind: KubeadmControlPlane, names: [payments-cp]}
      - {kind: MachineDeployment, names: ["web-paym-?????"]}
      - {kind: MachineSet, names: ["web-paym-?????-?????"]}

  - note: A name is picked once. Naming templates have no Sprig, but that shows only when a new name is needed.
    patch:
      kind: ClusterClass
      name: small
      json:
        - {op: replace, path: /spec/workers/machineDeployments/0/namingStrategy/template, value: "{{ upper .random }}"}
  - expect: {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "True"}]}}}
  - patch:
      kind: Cluster
      name: payments
      json: [{op: add, path: /spec/topology/workers/machineDeployments/-, value: {class: worker, name: db}}]
  - expect:
      - {kind: MachineDeployment, names: ["web-paym-?????"]}
      - kind: Cluster
        cel: >-
          self.status.conditions.exists(c, c.type == 'TopologyReconciled' && c.status == 'False' &&
            c.message.contains('function "upper" not defined'))
---
name: two worker entries whose template gives one name collide
steps:
  - apply: ./manifests/class.yaml
  - patch:
      kind: ClusterClass
      name: small
      json: [{op: add, path: /spec/workers/machineDeployments/0/namingStrategy, value: {template: "{{ .cluster.name }}-workers"}}]
  - apply:
      apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      metadata: {name: shop}
      spec:
        topology:
          class: small
          version: v1.32.1
          workers: {machineDeployments: [{class: worker, name: old}]}

  - note: An entry that has gone leaves its name free.
    patch: {kind: Cluster, name: shop, merge: {spec: {topology: {workers: null}}}}
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {workers: {machineDeployments: [{class: worker, name: web}]}}}}}
  - expect:
      - {kind: MachineDeployment, names: [shop-workers]}
      - {problem: collision, count: 0}

  - patch:
      kind: Cluster
      name: shop
      json: [{op: add, path: /spec/topology/workers/machineDeployments/-, value: {class: worker, name: db}}]
  - expect:
      - {problem: collision, site: topology.machineDeployment, name: shop-workers, count: 1}
      - {kind: MachineDeployment, count: 1, match: {metadata: {labels: {topology.cluster.x-k8s.io/deployment-name: web}}}}
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "False"}]}}}
