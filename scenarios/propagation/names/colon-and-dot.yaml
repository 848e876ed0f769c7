name: the ClusterRoles team:reader and team.reader want one binding
description: >
  A binding's name may not have a colon, so Karmada writes a dot for it. Two roles that differ only there collide, and
  the later one reaches no member.
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply: ./cluster-roles.policy.yaml
  - apply:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: {name: "team:reader", labels: {shared: "true"}}
  - apply:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: {name: "team.reader", labels: {shared: "true"}}
  - expect:
      - {problem: collision, site: propagation.binding, name: team.reader-clusterrole, count: 1}
      - {kind: ClusterRole, cluster: east, selector: shared, names: ["team:reader"]}
      - {kind: Event, where: {reason: ApplyPolicyFailed}, match: {involvedObject: {name: team.reader}}}
  - delete: {kind: ClusterRole, name: team.reader}
    note: The loser owns nothing, so the winner is left alone.
  - advance: 1h
  - expect:
      - {kind: ClusterResourceBinding, changes: delete, count: 0}
      - {kind: ClusterRole, cluster: east, selector: shared, names: ["team:reader"]}
