name: a crash between a template's copy and its MachineDeployment leaves the copy until the Cluster goes
description: >
  A copy has a random name, and only the reference to it tells the controller that it exists. After the crash there is
  none, so another copy is made.
steps:
  - apply: [../topology/manifests/class.yaml, ../topology/manifests/shop.yaml]
  - fault: {crash: {controller: topology.topology, afterWrites: 1, down: 1s}}
  - patch: {kind: KubeadmConfigTemplate, name: small-worker, merge: {spec: {template: {spec: {preKubeadmCommands: [echo new]}}}}}
  - advance: 1h
  - note: Three MachineDeployments use one copy each.
    expect: {kind: KubeadmConfigTemplate, selector: topology.cluster.x-k8s.io/deployment-name, count: 4}
  - delete: {kind: Cluster, name: shop}
  - expect: {kind: KubeadmConfigTemplate, selector: topology.cluster.x-k8s.io/deployment-name, count: 0, within: 1h}
---
name: a Machine whose create loses its answer has its parts taken away, and never runs
description: >
  A MachineSet makes a Machine's bootstrap config and infrastructure first, and deletes them if the create of the Machine
  fails. A timeout counts as a failure, although the Machine may have been stored.
steps:
  - apply: ../topology/manifests/class.yaml
  - fault: {api: {controller: topology.machineset, verb: create, kind: Machine, times: 1, committed: true}}
  - apply: ../topology/manifests/shop.yaml
  - advance: 1h
  - expect:
      - {kind: Machine, count: 5}
      - {kind: DockerMachine, count: 4}
      - {kind: Node, cluster: default/shop, count: 4}
  - note: It still counts as a replica, so it is replaced only when a user or a health check deletes it.
    delete: {kind: Machine, where: {status: {phase: Pending}}}
  - expect: {kind: Node, cluster: default/shop, count: 5, within: 10m}
