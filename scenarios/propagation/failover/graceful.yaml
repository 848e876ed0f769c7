name: an evicted workload stays until its replacement is healthy
description: >-
  Pods take a minute to start. Taking the taint off neither cancels the eviction nor brings the replicas back.
clusters:
  hub: {hub: true}
  eu: {memberOf: hub}
  us: {memberOf: hub}
settings: {propagation.failover: true}
pods:
  - {image: "web:*", startAfter: 1m}
steps:
  - apply:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          replicas: 4
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec:
              containers: [{name: app, image: "web:1"}]
      - apiVersion: policy.karmada.io/v1alpha1
        kind: PropagationPolicy
        metadata: {name: apps}
        spec:
          resourceSelectors: [{apiVersion: apps/v1, kind: Deployment}]
          placement:
            replicaScheduling: {replicaSchedulingType: Divided}
  - advance: 1m
  - patch: {kind: clusters.cluster.karmada.io, name: us, merge: {spec: {taints: [{key: outage, effect: NoExecute}]}}}
  - expect:
      - {kind: Pod, cluster: eu, count: 4}
      - {kind: Pod, cluster: us, count: 2}
      - {kind: ResourceBinding, match: {spec: {gracefulEvictionTasks: [{fromCluster: us, reason: TaintUntolerated}]}}}
  - patch: {kind: clusters.cluster.karmada.io, name: us, merge: {spec: {taints: null}}}
  - advance: 59s
  - expect:
      - {kind: Pod, cluster: us, count: 2}
  - advance: 1s
  - expect:
      - {kind: Pod, cluster: eu, count: 4}
      - {kind: Pod, cluster: us, count: 0}
      - {kind: ResourceBinding, match: {spec: {gracefulEvictionTasks: []}}}
