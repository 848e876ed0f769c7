name: "Exercise: write a ReplicaSet controller"
description: >
  The real controller is switched off, and one page of TypeScript takes its place. It passes every plain test.
  Your job is to make it right.
disable: [replicaset]
plugins: [./exercise/replicaset.ts]
steps:
  - note: This is the controller that you will start from. We ask it for two pods.
    code: ./exercise/replicaset.ts#sync
    apply:
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata: {name: web}
      spec:
        replicas: 2
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec: {containers: [{name: main, image: "web:1"}]}
  - note: It replaces a deleted pod, too.
    delete: {kind: Pod, selector: app=web, limit: 1}
  - note: All is well. Many a controller has been shipped on this much evidence.
    expect: {kind: Pod, count: 2, match: {status: {phase: Running}}}

  - note: Now its cache of pods falls ten seconds behind.
    fault: {lag: {controller: replicaset, kind: Pod, by: 10s}}
  - note: We scale to three.
    scale: {kind: ReplicaSet, name: web, replicas: 3}
  - note: And somebody puts a harmless label on the ReplicaSet.
    predict: Read the code of the first step again. How many pods are there after this one?
    patch: {kind: ReplicaSet, name: web, merge: {metadata: {labels: {team: red}}}}
  - note: >
      Four. The label woke the controller, which did not see its third pod yet, and made it again. That is one of its
      three bugs.
    expect: {kind: Pod, count: 4}

  - note: The cache catches up, and the evidence disappears.
    heal: all
  - note: >
      We knew where to push. `orrery explore` finds such histories by itself, and it will grade your work.
      Run `orrery init --exercise` for a copy of the controller, with its tests and some hints.
    expect: {kind: Pod, count: 3}
