name: a cluster that leaves gives up its replicas, and gets none back when it rejoins
description: >-
  Divided replicas move only when they must, or when a fresh schedule is asked for.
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
  - expect:
      - {kind: Pod, cluster: eu, count: 2}
      - {kind: Pod, cluster: us, count: 2}
  - delete: {kind: clusters.cluster.karmada.io, name: us}
  - expect:
      - {kind: Pod, cluster: eu, count: 4}
      - {kind: Pod, cluster: us, count: 0}
      - {kind: clusters.cluster.karmada.io, names: [eu]}
      - {kind: Namespace, name: karmada-es-us, count: 0}
  - apply: {apiVersion: cluster.karmada.io/v1alpha1, kind: Cluster, metadata: {name: us}, spec: {syncMode: Push}}
  - expect:
      - {kind: Pod, cluster: eu, count: 4}
      - {kind: Pod, cluster: us, count: 0}
      - {kind: clusters.cluster.karmada.io, name: us, match: {status: {conditions: [{type: Ready, status: "True", reason: ClusterReady}]}}}
  - advance: 1m
  - patch: {kind: ResourceBinding, name: web-deployment, merge: {spec: {rescheduleTriggeredAt: "2026-01-01T00:01:00Z"}}}
  - expect:
      - {kind: Pod, cluster: eu, count: 2}
      - {kind: Pod, cluster: us, count: 2}
