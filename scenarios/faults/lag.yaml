name: expectations keep a ReplicaSet from repeating creates that it cannot see yet
description: The controller remembers how many pods it has asked for, and does nothing until its cache shows them.
steps:
  - always: {kind: Pod, count: {max: 3}}
  - fault: {lag: {controller: replicaset, kind: Pod, by: 10s}}
  - apply: ./web.yaml
  - note: The pods run, and only their controller does not know.
    expect:
      - {kind: Pod, count: 3, match: {status: {phase: Running}}}
      - {kind: ReplicaSet, match: {status: {replicas: 0}}}
  - advance: 10s
  - expect: {kind: ReplicaSet, match: {status: {replicas: 3, readyReplicas: 3}}}
---
name: without expectations a lagging cache leads to surplus pods
description: Its own status write brings the ReplicaSet back into the queue, where it counts no pods and makes three more.
settings: {replicaset.expectations: false}
steps:
  - fault: {lag: {controller: replicaset, kind: Pod, by: 10s}}
  - apply: ./web.yaml
  - expect: {kind: Pod, count: 6}
  - heal: all
  - expect:
      - {kind: Pod, count: 3}
      - {kind: Pod, changes: delete, by: replicaset, count: 3}
---
name: expectations run out after five minutes
description: A watch event may never come, so a cache that is behind for longer than that defeats them.
steps:
  - fault: {lag: {controller: replicaset, kind: Pod, by: 6m}}
  - apply: ./web.yaml
  - advance: 4m59s
  - expect: {kind: Pod, count: 3}
  - advance: 1s
  - expect: {kind: Pod, count: 6}
  - heal: all
  - expect: {kind: Pod, count: 3}
---
name: the garbage collector asks the API server before it believes that an owner is gone
steps:
  - always: {kind: Pod, changes: delete, count: 0}
  - fault: {lag: {controller: lifecycle.garbage-collector, kind: ReplicaSet, by: 30s}}
  - apply: ./web.yaml
  - advance: 1m
  - expect: {kind: Pod, count: 3}
