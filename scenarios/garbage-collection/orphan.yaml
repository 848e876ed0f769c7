name: orphan deletion leaves the dependents for the next owner
description: >
  The garbage collector takes the owner's reference off each dependent before it lets the owner go. That is how a
  controller is replaced while its pods stay.
steps:
  - apply:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 2
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec:
            containers: [{name: app, image: "web:1"}]
  - expect: {kind: Pod, count: 2}
  - delete: {kind: Deployment, name: web, cascade: orphan}
  - note: Only the direct dependent is orphaned. The pods still belong to their ReplicaSet.
    expect:
      - {kind: Deployment, count: 0}
      - {kind: ReplicaSet, count: 1, match: {metadata: {ownerReferences: null}}}
      - {kind: Pod, count: 2, match: {metadata: {ownerReferences: [{kind: ReplicaSet}]}}}
  - apply:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 2
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec:
            containers: [{name: app, image: "web:1"}]
  - note: A new Deployment with the same selector adopts it.
    expect: {kind: ReplicaSet, count: 1, match: {metadata: {ownerReferences: [{kind: Deployment, name: web}]}}}
