name: migrating only the bindings moves the collision to the Works
description: >
  Each role now has a binding, and both bindings want one Work. Nobody checks whose a Work is, so the second writes over
  the first one's. Both report success, and the first role is no longer kept up in the members, or ever deleted there.
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply: ./shop.yaml
  - naming: {propagation.binding: name-hash}
  - migrate: propagation.binding
  - expect:
      - {problem: collision, site: propagation.binding, count: 1}
      - {problem: collision, site: propagation.work, count: 1}
      - {kind: ClusterResourceBinding, count: 2, match: {status: {conditions: [{type: FullyApplied, status: "True"}]}}}
      - kind: Work
        namespace: karmada-es-east
        selector: clusterresourcebinding.karmada.io/permanent-id
        count: 1
        cel: self.spec.workload.manifests[0].metadata.name == 'team.reader'
  - delete: {kind: ClusterRole, selector: shared}
  - advance: 1h
  - expect: {kind: ClusterRole, cluster: east, selector: shared, names: ["team:reader"]}
