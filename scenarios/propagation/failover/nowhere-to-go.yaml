name: a workload with nowhere to go is evicted after its toleration and ten minutes more
description: >-
  The toleration runs from when the taint was added, and the grace period from when the eviction began.
clusters:
  hub: {hub: true}
  eu: {memberOf: hub}
settings: {propagation.failover: true}
steps:
  - apply:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          replicas: 1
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
            clusterTolerations: [{key: outage, operator: Exists, effect: NoExecute, tolerationSeconds: 120}]
  - patch: {kind: clusters.cluster.karmada.io, name: eu, merge: {spec: {taints: [{key: outage, effect: NoExecute}]}}}
  - advance: 119s
  - expect:
      - {kind: ResourceBinding, match: {spec: {gracefulEvictionTasks: []}}}
  - advance: 1s
  - expect:
      - {kind: ResourceBinding, match: {spec: {gracefulEvictionTasks: [{fromCluster: eu, reason: TaintUntolerated}]}}}
  - advance: 9m59s
  - expect:
      - {kind: Pod, cluster: eu, count: 1}
  - advance: 1s
  - expect:
      - {kind: Pod, cluster: eu, count: 0}
      - {kind: ResourceBinding, match: {spec: {gracefulEvictionTasks: []}}}
      - kind: ResourceBinding
        match:
          status:
            conditions:
              - type: Scheduled
                status: "False"
                reason: NoClusterFit
