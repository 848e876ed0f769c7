name: a rollout is applied at once, and healthy only when its pods are
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
pods: [{image: slow, startAfter: 10s}]
steps:
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: everywhere}
      spec:
        resourceSelectors: [{apiVersion: apps/v1, kind: Deployment}]
        placement: {clusterAffinity: {clusterNames: [east, west]}}
  - apply: ../execution/web.yaml
  - patch: {kind: Deployment, name: web, strategic: {spec: {template: {spec: {containers: [{name: nginx, image: slow}]}}}}}
  - expect:
      - {kind: Deployment, name: web, match: {status: {observedGeneration: 3, replicas: 6, updatedReplicas: 2, unavailableReplicas: 2}}}
      - kind: ResourceBinding
        match: {status: {conditions: [{type: FullyApplied, status: "True"}], aggregatedStatus: [{health: Unhealthy}, {health: Unhealthy}]}}
  - advance: 20s
  - expect:
      - {kind: Deployment, name: web, match: {status: {replicas: 4, updatedReplicas: 4, unavailableReplicas: 0}}}
      - {kind: ResourceBinding, match: {status: {aggregatedStatus: [{health: Healthy}, {health: Healthy}]}}}
