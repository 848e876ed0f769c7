name: the edit of a Lazy policy waits for the next edit of the template
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: lazy}
      spec:
        activationPreference: Lazy
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, name: settings}]
        placement: {clusterAffinity: {clusterNames: [east]}}
  - apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, labels: {tier: front}}, data: {level: info}}
  - patch: {kind: PropagationPolicy, name: lazy, merge: {spec: {placement: {clusterAffinity: {clusterNames: [west]}}}}}
  - advance: 1h
  - expect:
      - {kind: ConfigMap, cluster: east, name: settings, count: 1}
      - {kind: ConfigMap, cluster: west, name: settings, count: 0}
  - patch: {kind: ConfigMap, name: settings, merge: {data: {level: debug}}}
  - expect:
      - {kind: ConfigMap, cluster: east, name: settings, count: 0}
      - {kind: ConfigMap, cluster: west, name: settings, count: 1}
---
name: a Lazy policy claims a template that was there before it, and binds it at its next edit
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, labels: {tier: front}}, data: {level: info}}
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: lazy}
      spec:
        activationPreference: Lazy
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, name: settings}]
        placement: {clusterAffinity: {clusterNames: [east]}}
  - expect:
      - {kind: ConfigMap, name: settings, match: {metadata: {annotations: {propagationpolicy.karmada.io/name: lazy}}}}
      - {kind: ResourceBinding, count: 0}
  - patch: {kind: ConfigMap, name: settings, merge: {data: {level: debug}}}
  - expect: {kind: ConfigMap, cluster: east, name: settings, match: {data: {level: debug}}}
---
name: with dependentOverrides no member ever sees the template without its override
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: careful}
      spec:
        dependentOverrides: [quiet]
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, name: settings}]
        placement: {clusterAffinity: {clusterNames: [east]}}
  - apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, labels: {tier: front}}, data: {level: info}}
  - always: {kind: ConfigMap, cluster: east, name: settings, match: {data: {level: error}}}
  - expect: {kind: ResourceBinding, count: 0}
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: OverridePolicy
      metadata: {name: quiet}
      spec:
        overrideRules:
          - overriders: {plaintext: [{path: /data/level, operator: replace, value: error}]}
  - expect: {kind: ConfigMap, cluster: east, name: settings, count: 1}
