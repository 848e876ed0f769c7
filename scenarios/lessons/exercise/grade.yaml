# The tests of the exercise. It is done when `orrery explore grade.yaml` has no finding.
name: "Stage 1: it gets there in the end"
disable: [replicaset]
plugins: [./replicaset.ts]
steps:
  - apply: ./web.yaml
  - expect: {kind: Pod, count: 3, match: {metadata: {ownerReferences: [{name: web, controller: true}]}}}
  - delete: {kind: Pod, selector: app=web, limit: 1}
  - expect: {kind: Pod, count: 3}
  - scale: {kind: ReplicaSet, name: web, replicas: 0}
  - expect: {kind: Pod, count: 0}
---
name: "Stage 2: scaling down never takes too many"
disable: [replicaset]
plugins: [./replicaset.ts]
steps:
  - apply: ./web.yaml
  - expect: {kind: Pod, count: 3}
  - always: {kind: Pod, count: {min: 2}}
  - &down {scale: {kind: ReplicaSet, name: web, replicas: 2}}
  - &poke
    note: Anything may wake a controller, at any time.
    patch: {kind: ReplicaSet, name: web, merge: {metadata: {labels: {poke: "${i}"}}}}
    repeat: 3
  # Twice more, so that more of the faults strike at the moment that matters.
  - &up {scale: {kind: ReplicaSet, name: web, replicas: 3}}
  - *down
  - *poke
  - *up
  - *down
  - *poke
  - expect: {kind: Pod, count: 2}
---
name: "Stage 3: scaling up never makes too many"
disable: [replicaset]
plugins: [./replicaset.ts]
steps:
  - note: A pod that is on its way out does not count.
    always: {kind: Pod, where: {metadata: {deletionTimestamp: null}}, count: {max: 3}}
  - apply: ./web.yaml
  - expect: {kind: Pod, count: 3}
  - delete: {kind: Pod, selector: app=web, limit: 1}
  - note: Anything may wake a controller, at any time.
    patch: {kind: ReplicaSet, name: web, merge: {metadata: {labels: {poke: "${i}"}}}}
    repeat: 2
  - expect: {kind: Pod, count: 3}
