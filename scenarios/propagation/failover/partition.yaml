name: a member that is cut off is tainted after 30 seconds, and keeps what it has
description: >-
  The taint keeps new workloads away. When the member has been back for 30 seconds it gets those that are duplicated.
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
          placement: {}
  - fault: {partition: us}
  - advance: 29s
  - expect:
      - {kind: clusters.cluster.karmada.io, name: us, match: {status: {conditions: [{type: Ready, status: "True", reason: ClusterReady}]}}}
  - advance: 1s
  - expect:
      - {kind: clusters.cluster.karmada.io, name: us, match: {status: {conditions: [{type: Ready, status: "False", reason: ClusterNotReachable}]}}}
      - {kind: clusters.cluster.karmada.io, name: us, match: {spec: {taints: [{key: cluster.karmada.io/not-ready, effect: NoSchedule}]}}}
  - apply:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: api}
        spec:
          replicas: 1
          selector: {matchLabels: {app: api}}
          template:
            metadata: {labels: {app: api}}
            spec:
              containers: [{name: app, image: "api:1"}]
  - advance: 1h
  - expect:
      - {kind: Pod, cluster: eu, count: 2}
      - {kind: Pod, cluster: us, count: 1}
  - heal: all
  - advance: 29s
  - expect:
      - {kind: Pod, cluster: us, count: 1}
  - advance: 1s
  - expect:
      - {kind: Pod, cluster: us, count: 2}
      - {kind: clusters.cluster.karmada.io, name: us, match: {spec: {taints: []}}}
