name: the ClusterRole ops::audit leads to a binding name that the API server refuses
description: >
  Each colon becomes a dot, and two dots in a row are no DNS name. The role is claimed, and Karmada tries for ever to
  create a binding that cannot exist.
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply: ./cluster-roles.policy.yaml
  - apply:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: {name: "ops::audit", labels: {shared: "true"}}
  - advance: 1m
  - expect:
      - {problem: invalid, site: propagation.binding, name: ops..audit-clusterrole, count: 1}
      - {kind: ClusterRole, name: "ops::audit", selector: clusterpropagationpolicy.karmada.io/permanent-id}
      - {kind: ClusterResourceBinding, count: 0}
      - {kind: ClusterRole, cluster: east, selector: shared, count: 0}
      - kind: Event
        where: {type: Warning, reason: ApplyPolicyFailed}
        cel: self.count > 10 && self.message.contains('"ops..audit-clusterrole" is invalid')
---
name: a ConfigMap name of 243 characters is the longest that can be bound
description: >
  Nothing is ever cut short, and "-configmap" takes ten of a binding name's 253 characters. A Work's hash can take one
  more, so some of those that are bound reach no member either.
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: long}
      spec:
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, labelSelector: {matchLabels: {long: name}}}]
        placement: {clusterAffinity: {clusterNames: [east]}}
  - repeat: 11
    note: The names that end in 0 to 9 have 243 characters, and the one that ends in 10 has 244.
    apply:
      apiVersion: v1
      kind: ConfigMap
      metadata:
        labels: {long: name}
        name: "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
          xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
          xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx${i}"
  - expect:
      - {problem: too-long, site: propagation.binding, name: "*x10-configmap", count: 1}
      - {kind: ResourceBinding, count: 10}
      - {problem: too-long, site: propagation.work}
