name: a spread constraint bounds the number of clusters
description: >-
  The roomiest clusters are chosen. Asking for more than there are is an error that moves nothing.
clusters:
  hub: {hub: true}
  eu: {memberOf: hub, nodes: 1}
  us: {memberOf: hub, nodes: 2}
  ap: {memberOf: hub, nodes: 3}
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
            spreadConstraints: [{spreadByField: cluster, minGroups: 2, maxGroups: 2}]
  - expect:
      - {kind: Pod, cluster: eu, count: 0}
      - {kind: Pod, cluster: us, count: 1}
      - {kind: Pod, cluster: ap, count: 1}
  - patch:
      kind: PropagationPolicy
      name: apps
      merge: {spec: {placement: {spreadConstraints: [{spreadByField: cluster, minGroups: 4, maxGroups: 4}]}}}
  - expect:
      - {kind: Pod, cluster: eu, count: 0}
      - {kind: Pod, cluster: us, count: 1}
      - {kind: Pod, cluster: ap, count: 1}
      - kind: ResourceBinding
        match:
          status:
            conditions:
              - type: Scheduled
                status: "False"
                reason: SchedulerError
