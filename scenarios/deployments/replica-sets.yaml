name: a Deployment names its ReplicaSet by the hash of its template
description: The hash is in the name, the selector and the pods' labels, which keeps the revisions' pods apart.
steps:
  - apply: ./web.yaml
  - expect:
      - kind: ReplicaSet
        names: [web-64c966cf88]
        match:
          metadata:
            annotations:
              deployment.kubernetes.io/revision: "1"
              deployment.kubernetes.io/desired-replicas: "3"
              deployment.kubernetes.io/max-replicas: "4"
          spec: {selector: {matchLabels: {app: web, pod-template-hash: 64c966cf88}}}
      - {kind: Pod, selector: pod-template-hash=64c966cf88, count: 3}
  - note: The size is no part of the template, so scaling makes no revision.
    scale: {kind: Deployment, name: web, replicas: 5}
  - expect:
      - {kind: ReplicaSet, names: [web-64c966cf88], match: {spec: {replicas: 5}}}
      - {kind: Event, where: {message: Scaled up replica set web-64c966cf88 from 3 to 5}, match: {reason: ScalingReplicaSet}}
---
name: a Deployment undoes changes to its ReplicaSet
description: A controller does not ask who changed what. It sees that the world differs from the spec, and mends it.
steps:
  - apply: ./web.yaml
  - expect: {kind: Pod, count: 3}
  - scale: {kind: ReplicaSet, name: web-64c966cf88, replicas: 1}
  - expect: {kind: ReplicaSet, match: {spec: {replicas: 3}}}
  - note: The same template gives the same name again.
    delete: {kind: ReplicaSet, name: web-64c966cf88}
  - expect: {kind: ReplicaSet, names: [web-64c966cf88], match: {status: {replicas: 3}}}
---
name: a taken name raises collisionCount
description: The count goes into the hash, so the next try has another name.
steps:
  - note: This ReplicaSet has the name that the Deployment will want, and nothing else to do with it.
    create:
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata: {name: web-64c966cf88}
      spec:
        replicas: 0
        selector: {matchLabels: {app: squatter}}
        template:
          metadata: {labels: {app: squatter}}
          spec: {containers: [{name: main, image: "squatter:1"}]}
  - apply: ./web.yaml
  - expect:
      - {kind: Deployment, match: {status: {collisionCount: 1, replicas: 3}}}
      - {kind: ReplicaSet, selector: app=web, count: 1}
      - {kind: ReplicaSet, name: web-64c966cf88, match: {metadata: {ownerReferences: []}, spec: {replicas: 0}}}
---
name: a new Deployment takes over an orphaned ReplicaSet
description: The current ReplicaSet is found by comparing templates, so a Deployment can be replaced under running pods.
steps:
  - apply: ./web.yaml
  - expect: {kind: Pod, count: 3}
  - patch: {kind: Pod, merge: {metadata: {labels: {seen: before}}}}
  - delete: {kind: Deployment, name: web, cascade: orphan}
  - expect: {kind: Deployment, count: 0}
  - apply: ./web.yaml
  - note: No pod was restarted.
    expect:
      - {kind: ReplicaSet, count: 1, match: {metadata: {ownerReferences: [{kind: Deployment, name: web}]}}}
      - {kind: Pod, count: 3, match: {metadata: {labels: {seen: before}}}}
