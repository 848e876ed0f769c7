name: Aggregated uses as few clusters as it can
description: >-
  The roomiest cluster takes all that it can hold. The next workload is placed by the room that is left.
clusters:
  hub: {hub: true}
  eu: {memberOf: hub, nodes: 3}
  us: {memberOf: hub, nodes: 2}
steps:
  - apply:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          replicas: 10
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
            replicaScheduling: {replicaSchedulingType: Divided, replicaDivisionPreference: Aggregated}
  - expect:
      - {kind: Pod, cluster: eu, count: 10}
      - {kind: Pod, cluster: us, count: 0}
  - apply:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: api}
        spec:
          replicas: 2
          selector: {matchLabels: {app: api}}
          template:
            metadata: {labels: {app: api}}
            spec:
              containers: [{name: app, image: "api:1", resources: {requests: {cpu: "16"}}}]
  - expect:
      - {kind: Pod, cluster: eu, count: 10}
      - {kind: Pod, cluster: us, count: 2}
