name: foreground deletion keeps each owner until its dependents are gone
description: >
  The finalizer foregroundDeletion holds the owner. The policy passes down to every dependent that has dependents of
  its own, so the tree is removed from the leaves up.
steps:
  - apply:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 1
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}, finalizers: [example.com/hold]}
          spec:
            containers: [{name: app, image: "web:1"}]
  - expect: {kind: Pod, count: 1}
  - delete: {kind: Deployment, name: web, cascade: foreground}
  - note: One pod that cannot go holds up everything above it.
    expect:
      - {kind: Deployment, match: {metadata: {finalizers: [foregroundDeletion]}}}
      - {kind: ReplicaSet, match: {metadata: {finalizers: [foregroundDeletion]}}}
      - {kind: Pod, count: 1, match: {metadata: {deletionGracePeriodSeconds: 0}}}
  - patch: {kind: Pod, selector: app=web, merge: {metadata: {finalizers: null}}}
  - expect:
      - {kind: Pod, count: 0}
      - {kind: ReplicaSet, count: 0}
      - {kind: Deployment, count: 0}
