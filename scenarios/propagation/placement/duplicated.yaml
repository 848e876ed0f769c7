name: a duplicated workload follows the labels of clusters
description: >-
  With no replicaScheduling, every cluster that matches gets all the replicas.
clusters:
  hub: {hub: true}
  eu: {memberOf: hub, labels: {env: prod}}
  us: {memberOf: hub, labels: {env: test}}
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
          placement:
            clusterAffinity: {labelSelector: {matchLabels: {env: prod}}}
  - expect:
      - {kind: Pod, cluster: eu, count: 2}
      - {kind: Pod, cluster: us, count: 0}
      - kind: ResourceBinding
        match:
          status:
            conditions:
              - type: Scheduled
                status: "True"
                reason: Success
  - patch: {kind: clusters.cluster.karmada.io, name: us, merge: {metadata: {labels: {env: prod}}}}
  - expect:
      - {kind: Pod, cluster: eu, count: 2}
      - {kind: Pod, cluster: us, count: 2}
  - patch: {kind: clusters.cluster.karmada.io, name: eu, merge: {metadata: {labels: {env: test}}}}
  - expect:
      - {kind: Pod, cluster: eu, count: 0}
      - {kind: Pod, cluster: us, count: 2}
