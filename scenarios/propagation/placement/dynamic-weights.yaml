name: dynamic weights follow the room that members have
description: >-
  A node has 64 CPUs, so it holds four of these pods. Replicas that do not fit leave the old placement as it is, and
  are tried again every five minutes.
clusters:
  hub: {hub: true}
  eu: {memberOf: hub, nodes: 2}
  us: {memberOf: hub, nodes: 1}
steps:
  - apply:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          replicas: 6
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec:
              containers: [{name: app, image: "web:1", resources: {requests: {cpu: "16"}}}]
      - apiVersion: policy.karmada.io/v1alpha1
        kind: PropagationPolicy
        metadata: {name: apps}
        spec:
          resourceSelectors: [{apiVersion: apps/v1, kind: Deployment}]
          placement:
            replicaScheduling:
              replicaSchedulingType: Divided
              weightPreference: {dynamicWeight: AvailableReplicas}
  - expect:
      - {kind: Pod, cluster: eu, count: 4}
      - {kind: Pod, cluster: us, count: 2}
      - {kind: clusters.cluster.karmada.io, name: eu, match: {status: {resourceSummary: {allocatable: {cpu: "128"}, allocated: {cpu: "64"}}}}}
  - scale: {kind: Deployment, name: web, replicas: 16}
  - expect:
      - {kind: Pod, cluster: eu, count: 4}
      - {kind: Pod, cluster: us, count: 2}
      - kind: ResourceBinding
        match:
          status:
            conditions:
              - type: Scheduled
                status: "False"
                reason: Unschedulable
                message: "failed to assign replicas: failed to scale up: Clusters available replicas 6 are not enough to schedule."
  - advance: 365d
  - cluster: us
    apply: {apiVersion: v1, kind: Node, metadata: {name: node-2}}
  - advance: 4m
  - expect:
      - {kind: Pod, cluster: eu, count: 4}
      - {kind: Pod, cluster: us, count: 2}
  - advance: 1m
  - expect:
      - {kind: Pod, cluster: eu, count: 8}
      - {kind: Pod, cluster: us, count: 8}
      - kind: ResourceBinding
        match:
          status:
            conditions:
              - type: Scheduled
                status: "True"
                reason: Success
