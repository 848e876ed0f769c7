name: a workload fails over to the next affinity group, and stays there
description: >-
  With the purge mode Directly, the old Work goes before the new one is written, however slowly pods start.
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
          replicas: 2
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
          failover: {cluster: {purgeMode: Directly}}
          placement:
            clusterAffinities:
              - {affinityName: primary, clusterNames: [eu]}
              - {affinityName: standby, clusterNames: [us]}
  - expect:
      - {kind: Pod, cluster: eu, count: 2}
      - {kind: Pod, cluster: us, count: 0}
  - always: {kind: Work, namespace: "*", count: {max: 1}}
  - patch: {kind: clusters.cluster.karmada.io, name: eu, merge: {spec: {taints: [{key: outage, effect: NoExecute}]}}}
  - expect:
      - {kind: Pod, cluster: eu, count: 0}
      - {kind: Pod, cluster: us, count: 2}
  - patch: {kind: clusters.cluster.karmada.io, name: eu, merge: {spec: {taints: null}}}
  - advance: 1h
  - expect:
      - {kind: Pod, cluster: eu, count: 0}
      - {kind: Pod, cluster: us, count: 2}
      - {kind: ResourceBinding, match: {status: {schedulerObservingAffinityName: standby}}}
