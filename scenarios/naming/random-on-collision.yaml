name: random-on-collision renames only the second of two that clash
description: With new names for bindings and Works both, team:reader and team.reader each reach the member.
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
naming: {propagation.binding: random-on-collision, propagation.work: random-on-collision}
steps:
  - apply: ../propagation/names/cluster-roles.policy.yaml
  - apply:
      - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: "team:reader", labels: {shared: "true"}}}
      - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: team.reader, labels: {shared: "true"}}}
  - advance: 1s
  - expect:
      - {kind: ClusterResourceBinding, names: [team.reader-clusterrole, "team.reader-clusterrole-*"]}
      - {kind: ClusterResourceBinding, where: {metadata: {annotations: {orrery.dev/collision-count: "1"}}}, names: ["team.reader-clusterrole-*"]}
      - {kind: Work, namespace: karmada-es-east, count: 2}
      - {kind: ClusterRole, cluster: east, selector: shared, names: [team.reader, "team:reader"]}
      - {kind: Event, where: {type: Warning}, count: 0}
      - {problem: collision, count: 0}
