name: a MachineDeployment adds one Machine, and removes an old one when that is available
settings: {topology.rules: v1.14}
steps:
  - apply: ../manifests/plain-cluster.yaml
  - expect: {kind: MachineDeployment, match: {status: {availableReplicas: 2}}, within: 5m}
  - expect:
      - kind: Machine
        selector: pool=workers,cluster.x-k8s.io/deployment-name=workers,cluster.x-k8s.io/set-name,machine-template-hash
        names: ["workers-?????-?????", "workers-?????-?????"]
        match: {status: {phase: Running}}
        cel: >-
          objects('Node', 'default/shop').exists(n, n.spec.providerID == self.spec.providerID &&
            n.metadata.annotations['cluster.x-k8s.io/machine'] == self.metadata.name)
      - {kind: DockerMachine, selector: pool=workers, count: 2, match: {metadata: {ownerReferences: [{kind: Machine, controller: true}]}}}
  - always:
      - {kind: Machine, selector: pool=workers, count: {max: 3}}
      - {kind: Machine, selector: pool=workers, where: {status: {phase: Running}}, count: {min: 2}}
  - patch: {kind: MachineDeployment, name: workers, merge: {spec: {template: {spec: {version: v1.33.0}}}}}
  - expect: {kind: MachineDeployment, match: {status: {replicas: 3, upToDateReplicas: 1, conditions: [{type: RollingOut, status: "True"}]}}}
  - advance: 1m
  - expect: {kind: Machine, selector: pool=workers, where: {spec: {version: v1.32.0}}, count: 1, match: {status: {conditions: [{type: UpToDate, status: "False"}]}}}
  - advance: 1m
  - expect:
      - {kind: Machine, selector: pool=workers, count: 2, match: {spec: {version: v1.33.0}}}
      - {kind: MachineSet, count: 1, match: {metadata: {annotations: {machinedeployment.clusters.x-k8s.io/revision: "2"}}}}
      - {kind: Node, cluster: default/shop, count: 3}
      - {kind: KubeadmConfig, selector: pool=workers, count: 2}
---
name: under OnDelete an old Machine is replaced only when someone deletes it
settings: {topology.rules: v1.14}
steps:
  - apply: ../manifests/plain-cluster.yaml
  - expect: {kind: MachineDeployment, match: {status: {availableReplicas: 2}}, within: 5m}
  - patch: {kind: MachineDeployment, name: workers, merge: {spec: {rollout: {strategy: {type: OnDelete, rollingUpdate: null}}}}}
  - always: {kind: Machine, selector: pool=workers, count: {max: 2}}
  - patch: {kind: MachineDeployment, name: workers, merge: {spec: {template: {spec: {version: v1.33.0}}}}}
  - advance: 1h
  - expect: {kind: Machine, where: {spec: {version: v1.32.0}}, count: 2}
  - delete: {kind: Machine, where: {spec: {version: v1.32.0}}, limit: 1}
  - expect: {kind: MachineDeployment, match: {status: {availableReplicas: 2, upToDateReplicas: 1}}, within: 1m}
  - delete: {kind: Machine, where: {spec: {version: v1.32.0}}}
  - expect: {kind: MachineSet, count: 1, match: {status: {availableReplicas: 2}}, within: 1m}
---
name: labels and timeouts reach Machines without a rollout
settings: {topology.rules: v1.14}
steps:
  - apply: ../manifests/plain-cluster.yaml
  - expect: {kind: MachineDeployment, match: {status: {availableReplicas: 2}}, within: 5m}
  - always: {kind: Machine, selector: pool=workers, changes: create, count: {max: 2}}
  - patch: {kind: Machine, selector: pool=workers, merge: {metadata: {labels: {added: by-hand}}}}
  - patch:
      kind: MachineDeployment
      name: workers
      merge: {spec: {template: {metadata: {labels: {node-role.kubernetes.io/batch: ""}}, spec: {deletion: {nodeDrainTimeoutSeconds: 30}}}}}
  - expect:
      - {kind: Machine, selector: node-role.kubernetes.io/batch, count: 2, match: {spec: {deletion: {nodeDrainTimeoutSeconds: 30}}}}
      - {kind: DockerMachine, selector: node-role.kubernetes.io/batch, count: 2}
      - {kind: Node, cluster: default/shop, selector: node-role.kubernetes.io/batch, count: 2}
  - patch: {kind: MachineDeployment, name: workers, merge: {spec: {template: {metadata: {labels: {node-role.kubernetes.io/batch: null}}}}}}
  - expect:
      - {kind: Machine, selector: "added=by-hand,!node-role.kubernetes.io/batch", count: 2}
      - {kind: Node, cluster: default/shop, selector: node-role.kubernetes.io/batch, count: 0}
---
name: a paused MachineDeployment scales and does not roll, and a paused Cluster stops both
settings: {topology.rules: v1.14}
steps:
  - apply: ../manifests/plain-cluster.yaml
  - expect: {kind: MachineDeployment, match: {status: {availableReplicas: 2}}, within: 5m}
  - patch: {kind: MachineDeployment, name: workers, merge: {spec: {paused: true, replicas: 3, template: {spec: {version: v1.33.0}}}}}
  - advance: 1h
  - expect: {kind: Machine, selector: pool=workers, count: 3, match: {spec: {version: v1.32.0}}}
  - patch: {kind: Cluster, name: shop, merge: {spec: {paused: true}}}
  - patch: {kind: MachineDeployment, name: workers, merge: {spec: {paused: false, replicas: 1}}}
  - expect: {kind: Machine, selector: pool=workers, count: 3, match: {status: {conditions: [{type: Paused, status: "True"}]}}}
  - patch: {kind: Cluster, name: shop, merge: {spec: {paused: false}}}
  - expect: {kind: Machine, selector: pool=workers, count: 1, match: {spec: {version: v1.33.0}}, within: 5m}
---
name: a scale-down takes a marked Machine first, then one that has no Node
settings: {topology.rules: v1.14}
steps:
  - apply: ../manifests/plain-cluster.yaml
  - expect: {kind: MachineDeployment, match: {status: {availableReplicas: 2}}, within: 5m}
  - scale: {kind: MachineDeployment, name: workers, replicas: 3}
  - patch:
      kind: Machine
      selector: pool=workers
      where: {status: {phase: Running}}
      limit: 1
      merge: {metadata: {annotations: {cluster.x-k8s.io/delete-machine: "yes"}}}
  - scale: {kind: MachineDeployment, name: workers, replicas: 2}
  - expect: {kind: MachineDeployment, match: {status: {replicas: 2, readyReplicas: 1}}}
  - scale: {kind: MachineDeployment, name: workers, replicas: 1}
  - expect: {kind: Machine, selector: pool=workers, count: 1, match: {status: {phase: Running}}}
---
name: a MachineDeployment whose template is missing says so, and keeps its Machines
settings: {topology.rules: v1.14}
steps:
  - apply: ../manifests/plain-cluster.yaml
  - expect: {kind: MachineDeployment, match: {status: {availableReplicas: 2}}, within: 5m}
  - patch: {kind: MachineDeployment, name: workers, merge: {spec: {replicas: 3, template: {spec: {infrastructureRef: {name: large}}}}}}
  - expect:
      kind: MachineDeployment
      match:
        status:
          availableReplicas: 2
          conditions:
            - {type: ScalingUp, message: Scaling up from 2 to 3 replicas is blocked because DockerMachineTemplate large does not exist}
  - apply:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: DockerMachineTemplate
      metadata: {name: large}
      spec: {template: {spec: {customImage: large}}}
  - expect: {kind: DockerMachine, selector: pool=workers, count: 3, match: {spec: {customImage: large}}, within: 5m}
  - note: Templates that a person wrote outlive their users.
    delete: {kind: MachineDeployment, name: workers}
  - expect:
      - {kind: MachineDeployment, count: 0}
      - {kind: Machine, selector: pool=workers, count: 0}
      - {kind: DockerMachineTemplate, names: [shop, large]}
