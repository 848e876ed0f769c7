name: a policy that fits no cluster takes the workload away
description: >-
  A slip in a cluster's name empties the binding, and the members lose what they had.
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
          placement:
            clusterAffinity: {clusterNames: [eu]}
  - expect:
      - {kind: Pod, cluster: eu, count: 1}
  - patch: {kind: PropagationPolicy, name: apps, merge: {spec: {placement: {clusterAffinity: {clusterNames: [ue]}}}}}
  - expect:
      - {kind: Pod, cluster: eu, count: 0}
      - {kind: Pod, cluster: us, count: 0}
      - kind: ResourceBinding
        match:
          status:
            conditions:
              - type: Scheduled
                status: "False"
                reason: NoClusterFit
                message: "0/2 clusters are available: 2 cluster(s) did not match the placement cluster affinity constraint."
      - {kind: Event, where: {type: Warning, reason: ScheduleBindingFailed, involvedObject: {kind: Deployment}}, count: 1}
