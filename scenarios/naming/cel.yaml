name: an expression gets past a clash by counting
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
naming:
  propagation.binding: {cel: "sanitize(namespace + ' ' + name) + '-' + string(collisionCount)"}
  propagation.work: {cel: "name.sanitize().truncate(4) + '-' + hash([group, kind, namespace, name])"}
steps:
  - apply: ../propagation/names/cluster-roles.policy.yaml
  - apply: {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: "team:reader", labels: {shared: "true"}}}
  - apply: {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: team.reader, labels: {shared: "true"}}}
  - expect:
      - {kind: ClusterResourceBinding, names: [team-reader-0, team-reader-1]}
      - {kind: Work, namespace: karmada-es-east, names: ["team-*", "team-*"]}
      - {kind: ClusterRole, cluster: east, selector: shared, count: 2}
