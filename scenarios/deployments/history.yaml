name: a rollback reuses the old ReplicaSet under a new revision
description: There is no verb for rolling back. `kubectl rollout undo` puts the old template back, and the rest follows.
pods: [{image: "nginx:broken", ready: false}]
steps:
  - apply: ./web.yaml
  - patch: {kind: Deployment, name: web, strategic: {spec: {template: {spec: {containers: [{name: nginx, image: "nginx:broken"}]}}}}}
  - expect: {kind: Deployment, match: {status: {replicas: 4, updatedReplicas: 1}}}
  - note: The manifest still has the first template.
    apply: ./web.yaml
  - expect:
      - {kind: ReplicaSet, count: 2}
      - kind: ReplicaSet
        name: web-64c966cf88
        match:
          metadata:
            annotations: {deployment.kubernetes.io/revision: "3", deployment.kubernetes.io/revision-history: "1"}
      - {kind: Deployment, match: {metadata: {annotations: {deployment.kubernetes.io/revision: "3"}}}}
      - {kind: Pod, count: 3, match: {spec: {containers: [{image: nginx}]}}}
---
name: revisionHistoryLimit deletes the lowest revisions
description: The history of a Deployment is its empty ReplicaSets. Each keeps the annotations of its time.
steps:
  - apply: ./web.yaml
  - patch: {kind: Deployment, name: web, merge: {spec: {revisionHistoryLimit: 1}}}
  - repeat: 3
    patch:
      kind: Deployment
      name: web
      strategic:
        metadata: {annotations: {kubernetes.io/change-cause: "release ${i}"}}
        spec: {template: {spec: {containers: [{name: nginx, image: "nginx:1.${i}"}]}}}
  - note: The limit does not count the current ReplicaSet.
    expect:
      - {kind: ReplicaSet, count: 2}
      - kind: ReplicaSet
        where: {spec: {replicas: 0}}
        match: {metadata: {annotations: {deployment.kubernetes.io/revision: "3", kubernetes.io/change-cause: release 1}}}
---
name: a paused Deployment scales but does not roll
description: Pausing gathers several edits into one revision.
steps:
  - apply: ./web.yaml
  - expect: {kind: Pod, count: 3}
  - patch: {kind: Deployment, name: web, merge: {spec: {paused: true}}}
  - patch: {kind: Deployment, name: web, strategic: {spec: {template: {spec: {containers: [{name: nginx, image: "nginx:1.${i}"}]}}}}}
    repeat: 2
  - note: The extra pod is of the old template.
    scale: {kind: Deployment, name: web, replicas: 4}
  - expect:
      - {kind: ReplicaSet, names: [web-64c966cf88], match: {spec: {replicas: 4}}}
      - {kind: Deployment, match: {status: {conditions: [{type: Progressing, status: Unknown, reason: DeploymentPaused}]}}}
  - patch: {kind: Deployment, name: web, merge: {spec: {paused: false}}}
  - expect:
      - {kind: ReplicaSet, count: 2}
      - kind: ReplicaSet
        where: {spec: {template: {spec: {containers: [{image: "nginx:1.1"}]}}}}
        match: {metadata: {annotations: {deployment.kubernetes.io/revision: "2"}}}
