name: a world of format 2
description: It has marks, and a write that was made on a stale cache.
settings: {replicaset.expectations: false}
clusters: {hub: {hub: true}, eu: {nodes: 1, memberOf: hub}}
pods: [{image: report, runFor: 1h}]
naming: {propagation.binding: name-hash}
steps:
  - apply:
      - apiVersion: policy.karmada.io/v1alpha1
        kind: PropagationPolicy
        metadata: {name: jobs}
        spec: {resourceSelectors: [{apiVersion: batch/v1, kind: Job}], placement: {}}
      - apiVersion: batch/v1
        kind: Job
        metadata: {name: report}
        spec: {template: {spec: {restartPolicy: Never, containers: [{name: report, image: report}]}}}
  - advance: 30m
  - expect: {kind: Pod, cluster: eu, count: 1}
  - fault: {lag: {controller: replicaset, kind: Pod, by: 5s}}
    cluster: eu
  - apply:
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata: {name: web}
      spec:
        replicas: 2
        selector: {matchLabels: {app: web}}
        template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: nginx}]}}
    cluster: eu
  - scale: {kind: ReplicaSet, name: web, replicas: 3}
    cluster: eu
    note: the controller has yet to see its first pods
  - heal: all
  - expect: {kind: Pod, cluster: eu, selector: app=web, count: 3}
