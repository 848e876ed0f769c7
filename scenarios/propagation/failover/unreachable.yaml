name: a workload is evicted from a member that is cut off, and runs twice until it is back
description: >-
  The hub cannot delete what it cannot reach, so the old Work lingers.
clusters:
  hub: {hub: true}
  eu: {memberOf: hub}
  us: {memberOf: hub}
settings: {propagation.failover: true}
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
  - fault: {partition: us}
  - advance: 1m
  - patch: {kind: clusters.cluster.karmada.io, name: us, merge: {spec: {taints: [{key: outage, effect: NoExecute}]}}}
  - advance: 1h
  - expect:
      - {kind: Pod, cluster: eu, count: 4}
      - {kind: Pod, cluster: us, count: 2}
      - {kind: ResourceBinding, match: {spec: {gracefulEvictionTasks: []}}}
      - {kind: Work, namespace: karmada-es-us, count: 1}
  - heal: all
  - advance: 30s
  - expect:
      - {kind: Pod, cluster: eu, count: 4}
      - {kind: Pod, cluster: us, count: 0}
      - {kind: Work, namespace: karmada-es-us, count: 0}
