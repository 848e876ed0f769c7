name: a Deployment goes to two members, and its status comes back
description: >-
  A policy turns the template into a binding, and the binding into one Work for each member. Status returns the same
  way, and deletion follows the template down.
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: everywhere}
      spec:
        resourceSelectors: [{apiVersion: apps/v1, kind: Deployment}]
        placement: {clusterAffinity: {clusterNames: [east, west]}}
  - apply: web.yaml
  - note: the way down
    expect:
      - {kind: ResourceBinding, name: web-deployment, match: {spec: {clusters: [{name: east}, {name: west}]}}}
      - kind: Work
        namespace: "*"
        count: 2
        match: {status: {conditions: [{type: Dispatching, status: "True"}, {type: Applied, reason: AppliedSuccessful}]}}
      - {cluster: east, kind: Deployment, name: web, match: {metadata: {labels: {karmada.io/managed: "true"}}}}
      - {cluster: east, kind: Pod, count: 2}
      - {cluster: west, kind: Pod, count: 2}
      - {kind: Pod, count: 0}
  - note: the way back, where the counts of the members add up
    expect:
      - {kind: Work, namespace: "*", match: {status: {manifestStatuses: [{health: Healthy, status: {readyReplicas: 2}}]}}}
      - kind: ResourceBinding
        name: web-deployment
        match:
          status:
            conditions: [{type: FullyApplied, status: "True"}]
            aggregatedStatus:
              - {clusterName: east, applied: true, health: Healthy}
              - {clusterName: west, applied: true, health: Healthy}
      - {kind: Deployment, name: web, match: {status: {observedGeneration: 2, replicas: 4, readyReplicas: 4, conditions: []}}}
      - {kind: Event, where: {reason: SyncSucceed, involvedObject: {kind: Deployment}}, count: 2}
  - advance: 365d
  - note: what the member's own controller adds to the Deployment is not fought over
    expect: {cluster: east, kind: Deployment, changes: update, by: propagation.execution, count: 0}
  - delete: {kind: Deployment, name: web}
  - expect:
      - {kind: ResourceBinding, count: 0}
      - {kind: Work, namespace: "*", count: 0}
      - {cluster: east, kind: Pod, count: 0}
      - {cluster: west, kind: Deployment, count: 0}
