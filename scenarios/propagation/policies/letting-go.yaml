name: deleting a policy leaves what it has sent, and edits no longer follow
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: front}
      spec:
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, labelSelector: {matchLabels: {tier: front}}}]
        placement: {clusterAffinity: {clusterNames: [east]}}
  - apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, labels: {tier: front}}, data: {level: info}}
  - delete: {kind: PropagationPolicy, name: front}
  - patch: {kind: ConfigMap, name: settings, merge: {data: {level: debug}}}
  - expect:
      - {kind: PropagationPolicy, count: 0}
      - {kind: ConfigMap, name: settings, selector: "!propagationpolicy.karmada.io/permanent-id"}
      - {kind: ResourceBinding, selector: "!propagationpolicy.karmada.io/permanent-id", count: 1}
      - {kind: ConfigMap, cluster: east, name: settings, match: {data: {level: info}}}
  - delete: {kind: ConfigMap, name: settings}
  - expect: {kind: ConfigMap, cluster: east, name: settings, count: 0}
---
name: a template that is no longer selected loses its claim, and catches up when it is selected again
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: front}
      spec:
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, labelSelector: {matchLabels: {tier: front}}}]
        placement: {clusterAffinity: {clusterNames: [east]}}
  - apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, labels: {tier: front}}, data: {level: info}}
  - patch: {kind: ConfigMap, name: settings, merge: {metadata: {labels: {tier: back}}, data: {level: debug}}}
  - expect:
      - {kind: ConfigMap, name: settings, selector: "!propagationpolicy.karmada.io/permanent-id"}
      - {kind: ResourceBinding, selector: "!propagationpolicy.karmada.io/permanent-id", count: 1}
      - {kind: ConfigMap, cluster: east, name: settings, match: {data: {level: info}}}
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: front}
      spec:
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, name: settings}]
        placement: {clusterAffinity: {clusterNames: [east]}}
  - expect: {kind: ConfigMap, cluster: east, name: settings, match: {data: {level: debug}}}
