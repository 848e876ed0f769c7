name: Owners, garbage collection and finalizers
description: >
  You delete one object, and a whole family goes. Who removes the rest, in what order, and how can an object
  refuse to leave?
steps:
  - note: >
      A Deployment makes a ReplicaSet, which makes a pod. Each child names its parent in an owner reference.
      No parent lists its children.
    apply: &web
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 1
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec: {containers: [{name: main, image: "web:1"}]}

  - note: We delete the Deployment, and only that.
    predict: Which goes first, the Deployment or its pod? And who deletes the ReplicaSet?
    delete: {kind: Deployment, name: web}

  - note: >
      The Deployment went first, at once, and its controller did nothing. The garbage collector found a ReplicaSet
      whose owner was gone, and then a pod. It knows nothing about either kind, so it does the same for yours.
    code: ../../packages/lifecycle/src/garbage-collector/collect.ts#collect
    expect:
      - {kind: ReplicaSet, changes: delete, by: lifecycle.garbage-collector, count: 1}
      - {kind: Pod, count: 0}

  - note: Once more, with the same family.
    apply: *web
  - note: >
      This time the pod gets a finalizer. That is just a word in a list, and it means: somebody has work to do before
      this object may go. Let us say, a backup.
    patch: {kind: Pod, selector: app=web, merge: {metadata: {finalizers: [example.com/backup]}}}

  - note: We delete the Deployment in the foreground, which asks it to wait for its children.
    predict: Nobody is making that backup. Which of the three objects are left after this step?
    delete: {kind: Deployment, name: web, cascade: foreground}

  - note: >
      All three. Each has a deletionTimestamp, and each is held by a finalizer: the pod by ours, and its owners by
      foregroundDeletion. To delete such an object only marks it. This is what "stuck in Terminating" looks like.
    code: ../../packages/apiserver/src/delete.ts#isFinalized
    expect:
      - {kind: Pod, count: 1, cel: has(self.metadata.deletionTimestamp)}
      - {kind: ReplicaSet, count: 1, match: {metadata: {finalizers: [foregroundDeletion]}}}
      - {kind: Deployment, count: 1, match: {metadata: {finalizers: [foregroundDeletion]}}}

  - note: The backup is done, so we take our finalizer off the pod. We send no further delete.
    predict: What goes, and in what order?
    patch: {kind: Pod, selector: app=web, merge: {metadata: {finalizers: null}}}

  - note: >
      The pod, the ReplicaSet, the Deployment: from the bottom up. The write that takes the last finalizer off a marked
      object also removes the object.
    expect:
      - {kind: Pod, count: 0}
      - {kind: ReplicaSet, count: 0}
      - {kind: Deployment, count: 0}
