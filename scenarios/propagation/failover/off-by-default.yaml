name: by default not even a NoExecute taint evicts
description: >-
  Eviction needs the setting propagation.failover.
clusters:
  hub: {hub: true}
  eu: {memberOf: hub}
  us: {memberOf: hub}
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
  - patch: {kind: clusters.cluster.karmada.io, name: us, merge: {spec: {taints: [{key: outage, effect: NoExecute}]}}}
  - advance: 1h
  - expect:
      - {kind: Pod, cluster: eu, count: 2}
      - {kind: Pod, cluster: us, count: 2}
      - {kind: ResourceBinding, match: {spec: {gracefulEvictionTasks: []}}}
