name: a suspended Work holds updates back, but not its deletion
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
  - patch: &suspend
      kind: PropagationPolicy
      name: everywhere
      merge: {spec: {suspension: {dispatchingOnClusters: {clusterNames: [west]}}}}
  - patch: {kind: ConfigMap, name: settings, merge: {data: {color: green}}}
  - expect:
      - {cluster: east, kind: ConfigMap, name: settings, match: {data: {color: green}}}
      - {cluster: west, kind: ConfigMap, name: settings, match: {data: {color: blue}}}
      - kind: Work
        namespace: karmada-es-west
        match: {status: {conditions: [{type: Dispatching, status: "False", reason: SuspendDispatching}]}}
  - patch: {kind: PropagationPolicy, name: everywhere, merge: {spec: {suspension: null}}}
  - expect: {cluster: west, kind: ConfigMap, name: settings, match: {data: {color: green}}}
  - patch: *suspend
  - delete: {kind: ConfigMap, name: settings}
  - expect: {cluster: west, kind: ConfigMap, name: settings, count: 0}
---
name: a preserved object outlives its template, without the marks of the hub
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
        preserveResourcesOnDeletion: true
  - apply: web.yaml
  - delete: {kind: Deployment, name: web}
  - expect:
      - {kind: Work, namespace: "*", count: 0}
      - {cluster: east, kind: Pod, count: 2}
      - cluster: east
        kind: Deployment
        name: web
        cel: >-
          !has(self.metadata.labels) &&
          self.metadata.annotations.filter(key, key.contains('karmada.io')) == ['work.karmada.io/conflict-resolution']
