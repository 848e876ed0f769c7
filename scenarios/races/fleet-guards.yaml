name: a migration goes on after a request has failed
description: >
  Only a name that is refused leaves an object where it is. Any other failure is tried again.
clusters: {hub: {hub: true}, east: {memberOf: hub}}
steps:
  - apply: [./everywhere.policy.yaml, ./web.yaml]
  - always:
      - {kind: Deployment, cluster: east, count: 1}
      - {kind: ResourceBinding, count: {max: 2}}
      - {kind: Work, namespace: karmada-es-east, count: {max: 2}}
  - naming: {propagation.binding: name-hash, propagation.work: name-hash}
  - fault: {api: {controller: propagation.migration, verb: patch, kind: ResourceBinding, error: InternalError, times: 1}}
  - fault: {api: {controller: propagation.migration, verb: create, kind: Work, times: 1, committed: true}}
  - migrate: [propagation.binding, propagation.work]
  - advance: 5m
  - expect:
      - {kind: ResourceBinding, names: ["web-deployment-*"]}
      - {kind: Work, namespace: karmada-es-east, names: ["web-deployment-*"]}
---
name: a migration waits for its cache to show the objects that it has moved
description: >
  To a cache that is behind, an object has yet to move, and its clone is a stranger that holds the new name.
clusters: {hub: {hub: true}, east: {memberOf: hub}}
steps:
  - apply: [./everywhere.policy.yaml, ./web.yaml]
  - always:
      - {kind: Deployment, cluster: east, count: 1}
      - {kind: ResourceBinding, count: {max: 2}}
      - {kind: Work, namespace: karmada-es-east, count: {max: 2}}
  - naming: {propagation.binding: name-hash, propagation.work: name-hash}
  - fault: {lag: {controller: propagation.migration, by: 10s}}
  - migrate: [propagation.binding, propagation.work]
  - advance: 5m
  - expect:
      - {kind: ResourceBinding, names: ["web-deployment-*"]}
      - {kind: Work, namespace: karmada-es-east, names: ["web-deployment-*"]}
---
name: a collision is reported although the detector died as it gave the first object the name
clusters: {hub: {hub: true}, east: {memberOf: hub}}
steps:
  - apply: ../propagation/names/cluster-roles.policy.yaml
  - fault: {crash: {controller: propagation.detector, afterWrites: 2, down: 1s}}
  - apply: {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: "team:reader", labels: {shared: "true"}}}
  - apply: {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: team.reader, labels: {shared: "true"}}}
  - advance: 1s
  - expect: {problem: collision, site: propagation.binding, count: 1}
---
name: the copies for a MachineDeployment are deleted if its write has failed, and kept if only the answer is lost
description: >
  The controller asks the API server what became of the write, and one copy that it cannot delete
  keeps it from no other.
steps:
  - apply: ../topology/manifests/class.yaml
  - fault: {api: {controller: topology.topology, verb: create, kind: MachineDeployment, error: InternalError, times: 1}}
  - fault: {api: {controller: topology.topology, verb: delete, kind: KubeadmConfigTemplate, times: 1, committed: true}}
  - apply: ../topology/manifests/shop.yaml
  - advance: 1s
  - expect: {kind: DockerMachineTemplate, selector: topology.cluster.x-k8s.io/deployment-name, count: 3}
  - fault: {api: {controller: topology.topology, verb: update, kind: MachineDeployment, times: 1, committed: true}}
  - patch: {kind: KubeadmConfigTemplate, name: small-worker, merge: {spec: {template: {spec: {preKubeadmCommands: [echo new]}}}}}
  - advance: 1s
  - expect: {kind: KubeadmConfigTemplate, selector: topology.cluster.x-k8s.io/deployment-name, count: 6}
  - expect: {kind: KubeadmConfig, where: {spec: {preKubeadmCommands: [echo new]}}, count: 4, within: 10m}
---
name: a member that is cut off as it leaves is waited for while it counts as ready
clusters: {hub: {hub: true}, east: {memberOf: hub}, west: {memberOf: hub}}
steps:
  - apply: [./everywhere.policy.yaml, ./web.yaml]
  - fault: {partition: east}
  - fault: {partition: west}
  - delete: {kind: clusters.cluster.karmada.io, name: east}
  - delete: {kind: clusters.cluster.karmada.io, name: west}
  - advance: 10s
  - heal: {partition: east}
  - expect: [{kind: Deployment, cluster: east, count: 0}, {kind: clusters.cluster.karmada.io, names: [west]}]
  - note: After 30 seconds the other is no longer ready, and keeps what it has.
    advance: 30s
  - expect: [{kind: Deployment, cluster: west, count: 1}, {kind: clusters.cluster.karmada.io, count: 0}]
