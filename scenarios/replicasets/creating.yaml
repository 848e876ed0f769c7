name: a large ReplicaSet is made in bursts, and no pod twice
description: >
  Each new pod wakes the controller while other creates are still on their way. It notes how many it expects, and
  does not count again until it has seen them all. These expectations are what keeps it right when its cache is behind.
steps:
  - always: {kind: Pod, count: {max: 600}}
  - apply: ./web.yaml
  - note: One reconcile creates 500 pods at most, so this takes two.
    scale: {kind: ReplicaSet, name: web, replicas: 600}
  - expect:
      - {kind: Pod, changes: create, by: replicaset, count: 600}
      - {kind: Pod, changes: delete, count: 0}
---
name: slow start spends one request on a pod that is refused
description: >
  Creates go in batches of 1, 2, 4 and so on, and a batch with an error is the last. The ReplicaSet shows the refusal
  as a condition, and tries again after a wait that doubles from 5ms.
steps:
  - apply:
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata: {name: web}
      spec:
        replicas: 100
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec: {priorityClassName: gold, containers: [{name: main, image: "web:1"}]}
  - note: Two requests, not 200. The second reconcile comes from the controller's own write of the condition.
    expect:
      - kind: Event
        match:
          type: Warning
          reason: FailedCreate
          count: 2
          message: 'Error creating: pods "web-" is forbidden: no PriorityClass with name gold was found'
      - {kind: ReplicaSet, match: {status: {conditions: [{type: ReplicaFailure, status: "True", reason: FailedCreate}]}}}
  - note: The controller does not watch PriorityClasses. It finds out at its next try.
    apply: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: gold}, value: 1000}
  - expect: {kind: Pod, count: 0}
  - expect: {kind: ReplicaSet, match: {status: {replicas: 100, conditions: []}}, within: 1s}
---
name: the Events of a large ReplicaSet are combined and then dropped
description: Events are a hint and not a record. From the tenth of one reason they merge, and after 25 they are lost.
steps:
  - apply: ./web.yaml
  - scale: {kind: ReplicaSet, name: web, replicas: 40}
  - note: Nine Events name a pod each, and the tenth stands for sixteen more.
    expect:
      - {kind: Pod, count: 40}
      - {kind: Event, where: {reason: SuccessfulCreate, count: 1}, count: 9}
      - {kind: Event, where: {reason: SuccessfulCreate, count: 16}, count: 1}
