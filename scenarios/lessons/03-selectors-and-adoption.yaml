name: Selectors and adoption
description: >
  A controller keeps no list of its pods: it finds them by their labels. So pods can change hands, even from a
  ReplicationController to a ReplicaSet, without a restart.
steps:
  - note: We start one pod by hand. It has the label app=web, and no owner.
    apply:
      apiVersion: v1
      kind: Pod
      metadata: {name: stray, labels: {app: web}}
      spec: &pod {containers: [{name: main, image: "web:1"}]}

  - note: >
      Here comes a ReplicationController, the ReplicaSet's ancestor. It wants two pods with the label app=web.
    predict: How many pods will it create?
    apply:
      apiVersion: v1
      kind: ReplicationController
      metadata: {name: old}
      spec:
        replicas: 2
        selector: {app: web}
        template: {metadata: {labels: {app: web}}, spec: *pod}

  - note: >
      One. The stray matched its selector and had no controller, so it was adopted: it now carries an owner reference.
      Nobody asked whether it looks like the template.
    code: ../../packages/runtime/src/claim.ts#claim
    expect:
      - {kind: Pod, names: [stray, "old-*"], match: {metadata: {ownerReferences: [{name: old}]}}}
      - {kind: Pod, changes: create, by: replicationcontroller, count: 1}

  - note: >
      A ReplicationController can only ask that a label equals a value. A ReplicaSet can ask for more, such as
      "app is web or canary". We want to move to one, so we first delete the old controller and leave its pods behind.
    delete: {kind: ReplicationController, name: old, cascade: orphan}
  - note: The pods run on, and belong to nobody.
    expect: {kind: Pod, count: 2, match: {metadata: {ownerReferences: []}}}

  - note: The new ReplicaSet wants two pods, and its template has a newer image, web:2.
    predict: How many pods will run web:2 afterwards?
    apply:
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata: {name: new}
      spec:
        replicas: 2
        selector: {matchExpressions: [{key: app, operator: In, values: [web, canary]}]}
        template:
          metadata: {labels: {app: web}}
          spec: {containers: [{name: main, image: "web:2"}]}

  - note: >
      None. It adopted both, counted two, and was content. A template is only for the pods that are missing.
      To replace those that exist takes a Deployment.
    code: ../../packages/workloads/src/replicas/controller.ts#replicationControllers
    expect:
      kind: Pod
      names: [stray, "old-*"]
      match: {metadata: {ownerReferences: [{name: new}]}, spec: {containers: [{image: "web:1"}]}}

  - note: Suppose that the stray misbehaves. We change its label to app=sick.
    predict: Is it deleted? How many pods are there afterwards?
    patch: {kind: Pod, name: stray, merge: {metadata: {labels: {app: sick}}}}

  - note: >
      Three. The ReplicaSet let go of the pod that no longer matches, and made a new one. The sick pod runs on, for
      you to examine in peace.
    expect:
      - {kind: Pod, names: [stray, "old-*", "new-*"]}
      - {kind: Pod, name: stray, match: {metadata: {ownerReferences: []}}}
