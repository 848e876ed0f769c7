name: a member that was cut off catches up
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: everywhere}
      spec:
        resourceSelectors: [{apiVersion: apps/v1, kind: Deployment}]
        placement: {clusterAffinity: {clusterNames: [east, west]}}
  - apply: web.yaml
  - fault: {partition: west}
  - scale: {cluster: west, kind: Deployment, name: web, replicas: 1}
  - advance: 1m
  - note: the hub goes on believing what it last heard
    expect: {kind: Deployment, name: web, match: {status: {readyReplicas: 4}}}
  - scale: {kind: Deployment, name: web, replicas: 3}
  - expect:
      - {cluster: west, kind: Pod, count: 1}
      - {kind: Deployment, name: web, match: {metadata: {generation: 3}, status: {observedGeneration: 2, readyReplicas: 5}}}
  - heal: {partition: west}
  - expect: {kind: Deployment, name: web, match: {status: {observedGeneration: 3, readyReplicas: 6}}, within: 1m}
---
name: the Work of an unreachable member lingers until its object can be deleted
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: everywhere}
      spec:
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, name: settings}]
        placement: {clusterAffinity: {clusterNames: [east, west]}}
  - apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {color: blue}}
  - fault: {partition: west}
  - delete: {kind: ConfigMap, name: settings}
  - advance: 1h
  - expect:
      - {kind: ResourceBinding, name: settings-configmap, count: 0}
      - {kind: Work, namespace: karmada-es-east, count: 0}
      - {kind: Work, namespace: karmada-es-west, cel: has(self.metadata.deletionTimestamp)}
      - {cluster: west, kind: ConfigMap, name: settings}
  - heal: all
  - expect:
      - {kind: Work, namespace: "*", count: 0, within: 1m}
      - {cluster: west, kind: ConfigMap, name: settings, count: 0, within: 1m}
