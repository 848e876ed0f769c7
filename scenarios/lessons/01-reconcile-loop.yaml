name: The reconcile loop
description: >
  You say what you want. A controller compares that with what there is, and closes the gap, again and again.
  All the rest of Kubernetes is variations on this.
steps:
  - note: >
      We store a ReplicaSet: a wish for two pods. The API server checks it and saves it, and does nothing more.
    predict: Three different programs will write before a pod runs. What does each of them contribute?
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

  - note: >
      The ReplicaSet controller made the pods, the scheduler gave each a node, and the kubelet ran them. None of the
      three called another. Each saw an object that was not yet as it should be, and wrote one thing back.
    code: ../../packages/workloads/src/replicas/controller.ts#keepReplicas
    expect:
      - {kind: Pod, count: 2, match: {status: {phase: Running}}}
      - {kind: Pod, changes: create, by: replicaset, count: 2}

  - note: Now we play the part of an accident, and delete a pod.
    predict: Does that pod come back?
    delete: {kind: Pod, selector: app=web, limit: 1}

  - note: >
      No: that pod is gone for good, and a new one with another name stands in its place. The controller has no rule
      for "a pod was deleted". It counted, and its reason says so: wants 2, sees 1.
    expect:
      - {kind: Pod, count: 2}
      - {kind: Pod, changes: create, by: replicaset, count: 3}

  - note: This time we leave the pods alone, and change the wish to three.
    predict: What reason will the controller give now? Does it need other code for this than for the accident?
    scale: {kind: ReplicaSet, name: web, replicas: 3}

  - note: >
      Wants 3, sees 2. Starting, repairing and scaling are one subtraction. When the difference is zero the controller
      does nothing, which is why it is safe to run it at any time, and as often as you like.
    code: ../../packages/workloads/src/replicas/controller.ts#resize
    expect: {kind: ReplicaSet, name: web, match: {status: {replicas: 3, readyReplicas: 3}}}
