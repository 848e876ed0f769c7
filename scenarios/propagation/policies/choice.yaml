name: a policy of the namespace beats a cluster-wide one, and a name beats labels
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: ClusterPropagationPolicy
      metadata: {name: everywhere}
      spec:
        priority: 100
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, name: settings}]
        placement: {clusterAffinity: {clusterNames: [east, west]}}
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: by-labels}
      spec:
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, labelSelector: {matchLabels: {tier: front}}}]
        placement: {clusterAffinity: {clusterNames: [west]}}
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: by-name}
      spec:
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, name: settings}]
        placement: {clusterAffinity: {clusterNames: [east]}}
  - apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, labels: {tier: front}}, data: {level: info}}
  - expect:
      - {kind: ConfigMap, name: settings, match: {metadata: {annotations: {propagationpolicy.karmada.io/name: by-name}}}}
      - {kind: ConfigMap, cluster: east, name: settings, count: 1}
      - {kind: ConfigMap, cluster: west, name: settings, count: 0}
      - kind: Event
        where: {reason: ApplyPolicySucceed}
        match: {message: Apply policy(default/by-name) succeed, count: 1}
---
name: a better policy gets a claimed template only when the first one goes
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, labels: {tier: front}}, data: {level: info}}
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: first}
      spec:
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, labelSelector: {matchLabels: {tier: front}}}]
        placement: {clusterAffinity: {clusterNames: [east]}}
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: better}
      spec:
        priority: 10
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, name: settings}]
        placement: {clusterAffinity: {clusterNames: [west]}}
  - patch: {kind: ConfigMap, name: settings, merge: {data: {level: debug}}}
  - expect:
      - {kind: ConfigMap, name: settings, match: {metadata: {annotations: {propagationpolicy.karmada.io/name: first}}}}
      - {kind: ConfigMap, cluster: west, name: settings, count: 0}
  - delete: {kind: PropagationPolicy, name: first}
  - expect:
      - {kind: PropagationPolicy, names: [better]}
      - {kind: ConfigMap, name: settings, match: {metadata: {annotations: {propagationpolicy.karmada.io/name: better}}}}
      - {kind: ConfigMap, cluster: east, name: settings, count: 0}
      - {kind: ConfigMap, cluster: west, name: settings, count: 1}
      - {kind: ResourceBinding, changes: create, count: 1}
