name: Level against edge triggering
description: >
  One controller reacts to what happens, and another to how things are. You cannot tell them apart until both
  sleep through something.
plugins: [./edge-keeper.ts]
steps:
  - note: >
      Two pods, with two guardians. The pod "level" belongs to a ReplicaSet. The pod "edge" is watched by edge-keeper,
      a controller with one rule: when you hear that a pod was deleted, make another.
    apply:
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata: {name: level}
        spec:
          replicas: 1
          selector: {matchLabels: {app: level}}
          template:
            metadata: {labels: {app: level}}
            spec: &pod {containers: [{name: main, image: "web:1"}]}
      - {apiVersion: v1, kind: Pod, metadata: {name: edge, labels: {app: edge}}, spec: *pod}

  - note: We delete both pods.
    predict: Which of them is replaced?
    delete: {kind: Pod, selector: app}

  - note: >
      Both. Only their reasons differ: one controller "heard that", and the other "wants 1, sees 0".
      On a good day, either will do.
    code: ./edge-keeper.ts#replaceOnDelete
    expect: {kind: Pod, names: ["edge-*", "level-*"]}

  - note: Now for a bad day. The ReplicaSet controller crashes, and will be down for a minute.
    fault: {crash: {controller: replicaset, down: 1m}}
  - note: So does edge-keeper.
    fault: {crash: {controller: edge-keeper, down: 1m}}
  - note: While nobody is listening, we delete both pods again.
    delete: {kind: Pod, selector: app}

  - note: A minute passes. Both controllers start again, and list what exists.
    predict: Neither of them will ever hear of those deletions. Which pods are replaced this time?
    advance: 1m

  - note: >
      Only "level". An event is an edge: miss it, and it is gone. A count is a level: it is still there when you come
      back. The ReplicaSet controller does get events, but it keeps only the name of the ReplicaSet to look at, so an
      event is a hint about when to look, and never an order.
    code: ../../packages/workloads/src/child-factory.ts#keys
    expect: {kind: Pod, names: ["level-*"]}
