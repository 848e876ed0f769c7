name: a crash as a rollout begins switches its progress deadline off
description: >
  The controller creates the ReplicaSet, and only then writes that a rollout has begun. If it dies in between, the status
  still says that the last rollout is complete. No deadline is counted from that, and only progress would replace it.
pods: [{image: "nginx:broken", ready: false}]
steps:
  - apply: ./web.yaml
  - fault: {crash: {controller: deployment, afterWrites: 1, down: 1s}}
  - patch: {kind: Deployment, name: web, strategic: {spec: {template: {spec: {containers: [{name: nginx, image: "nginx:broken"}]}}}}}
  - advance: 1d
  - note: The rollout has been stuck for a day, and nothing says so.
    expect:
      kind: Deployment
      match: {status: {replicas: 4, updatedReplicas: 1, conditions: [{type: Progressing, reason: NewReplicaSetAvailable}]}}
---
name: a rollout without surge has a pod too many while an old one is slow to go
description: >
  The Deployment counts the pods that its ReplicaSets ask for, not those that exist. Once the old set asks for one
  fewer the new one may grow, whether or not the old pod has been deleted.
steps:
  - apply: ./web.yaml
  - fault: {api: {controller: replicaset, verb: delete, kind: Pod, error: InternalError}}
  - patch:
      kind: Deployment
      name: web
      strategic:
        spec:
          strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
          template: {spec: {containers: [{name: nginx, image: "nginx:2"}]}}
  - expect: {kind: Pod, count: {min: 4}, match: {metadata: {deletionTimestamp: null}}}
  - heal: all
  - expect: {kind: Pod, count: 3, match: {spec: {containers: [{image: "nginx:2"}]}}, within: 1m}
