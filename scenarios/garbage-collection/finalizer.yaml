name: a finalizer on an owner protects its dependents too
description: >
  Deleting an object with a finalizer only marks it. In the background policy nothing happens to its dependents until
  it has really gone.
steps:
  - apply:
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata: {name: web, finalizers: [example.com/hold]}
      spec:
        replicas: 2
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec:
            containers: [{name: app, image: "web:1"}]
  - expect: {kind: Pod, count: 2}
  - delete: {kind: ReplicaSet, name: web}
  - expect: {kind: Pod, count: 2, match: {metadata: {deletionTimestamp: null}}}
  - note: Once an object is marked, finalizers can only be taken off.
    patch: {kind: ReplicaSet, name: web, merge: {metadata: {finalizers: [example.com/hold, example.com/late]}}}
    fails: {code: 422, message: no new finalizers can be added if the object is being deleted}
  - patch: {kind: ReplicaSet, name: web, merge: {metadata: {finalizers: null}}}
  - expect:
      - {kind: ReplicaSet, count: 0}
      - {kind: Pod, count: 0}
