name: background deletion removes the owner first and its dependents after it
description: >
  The API server removes the owner at once. The garbage collector then finds objects whose owner is gone, one level at
  a time.
steps:
  - apply:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 2
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}, finalizers: [example.com/hold]}
          spec:
            containers: [{name: app, image: "web:1"}]
  - expect: {kind: Pod, count: 2}
  - delete: {kind: Deployment, name: web, cascade: background}
  - note: The Deployment does not wait for the pods, which a finalizer holds.
    expect:
      - {kind: Deployment, count: 0}
      - {kind: ReplicaSet, count: 0}
      - {kind: Pod, count: 2}
  - patch: {kind: Pod, selector: app=web, merge: {metadata: {finalizers: null}}}
  - expect: {kind: Pod, count: 0}
