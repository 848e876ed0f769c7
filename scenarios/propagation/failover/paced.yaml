name: bindings are evicted two seconds apart
description: >-
  A taint that is taken off in time spares those that still wait their turn.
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
          replicas: 1
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec:
              containers: [{name: app, image: "web:1"}]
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
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: mail}
        spec:
          replicas: 1
          selector: {matchLabels: {app: mail}}
          template:
            metadata: {labels: {app: mail}}
            spec:
              containers: [{name: app, image: "mail:1"}]
      - apiVersion: policy.karmada.io/v1alpha1
        kind: PropagationPolicy
        metadata: {name: apps}
        spec:
          resourceSelectors: [{apiVersion: apps/v1, kind: Deployment}]
          placement: {}
  - patch: {kind: clusters.cluster.karmada.io, name: us, merge: {spec: {taints: [{key: outage, effect: NoExecute}]}}}
  - expect:
      - {kind: Pod, cluster: us, count: 2}
  - advance: 2s
  - expect:
      - {kind: Pod, cluster: us, count: 1}
  - patch: {kind: clusters.cluster.karmada.io, name: us, merge: {spec: {taints: null}}}
  - advance: 1m
  - expect:
      - {kind: Pod, cluster: us, count: 3}
      - {kind: Deployment, cluster: us, changes: delete, count: 2}
