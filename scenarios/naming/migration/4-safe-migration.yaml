name: bindings and Works move to new names, through a crash, and no workload notices
description: >
  Each binding and Work is cloned, deprecated and only then deleted. The members keep their objects and pods, the loser
  of the collision gets in, and a second migration finds nothing to do.
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply: ./shop.yaml
  - expect: {problem: collision, site: propagation.binding, count: 1}
  - remember: {kind: Pod, cluster: east, namespace: shop, as: pods}
  - remember: {kind: ResourceBinding, namespace: shop, as: oldBindings}
  - remember: {kind: Work, namespace: "*", as: oldWorks}
  - always:
      - {kind: Deployment, cluster: east, namespace: shop, count: 1, match: {spec: {replicas: 2}}}
      - {kind: Deployment, cluster: west, namespace: shop, count: 1, match: {spec: {replicas: 1}}}
      - {kind: ConfigMap, cluster: east, namespace: shop, name: settings, count: 1}
      - {kind: ClusterRole, cluster: east, name: "team:reader", count: 1}
      - {kind: Namespace, cluster: east, name: shop, count: 1, match: {status: {phase: Active}}}
      - {kind: Pod, cluster: east, namespace: shop, count: 2, cel: self in pods}
  - naming: {propagation.binding: name-hash, propagation.work: name-hash}
  - fault: {crash: {controller: propagation.migration, afterWrites: 3, down: 1m}}
  - migrate: [propagation.binding, propagation.work]
  - expect: {kind: ResourceBinding, namespace: shop, count: 3}
    note: The controller has died with one binding under two names.
  - advance: 1m
  - expect:
      - {kind: ClusterRole, cluster: east, selector: shared, names: ["team:reader", team.reader]}
      - kind: ResourceBinding
        namespace: shop
        count: 2
        match: {status: {conditions: [{type: FullyApplied, status: "True"}]}}
        cel: oldBindings.all(old, old.metadata.name != self.metadata.name)
      - {kind: Work, namespace: "*", count: 10, cel: "oldWorks.all(old, old.metadata.name != self.metadata.name)"}
      - {kind: Pod, cluster: west, namespace: shop, changes: delete, count: 0}
  - remember: {kind: ResourceBinding, namespace: shop, as: bindings}
  - remember: {kind: Work, namespace: "*", as: works}
  - migrate: [propagation.binding, propagation.work]
  - expect:
      - {kind: ResourceBinding, namespace: shop, count: 2, cel: self in bindings}
      - {kind: Work, namespace: "*", count: 10, cel: self in works}
