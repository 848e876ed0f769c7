name: static weights divide replicas by Webster's method
description: >-
  Weights of 2 and 1 split five replicas 3 to 2, and seven 5 to 2. A cluster that no rule names gets none.
clusters:
  hub: {hub: true}
  eu: {memberOf: hub}
  us: {memberOf: hub}
  ap: {memberOf: hub}
steps:
  - apply:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          replicas: 5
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
            replicaScheduling:
              replicaSchedulingType: Divided
              weightPreference:
                staticWeightList:
                  - {targetCluster: {clusterNames: [eu]}, weight: 2}
                  - {targetCluster: {clusterNames: [us]}, weight: 1}
  - expect:
      - {kind: Pod, cluster: eu, count: 3}
      - {kind: Pod, cluster: us, count: 2}
      - {kind: Pod, cluster: ap, count: 0}
  - scale: {kind: Deployment, name: web, replicas: 7}
  - expect:
      - {kind: Pod, cluster: eu, count: 5}
      - {kind: Pod, cluster: us, count: 2}
      - {kind: Pod, cluster: ap, count: 0}
