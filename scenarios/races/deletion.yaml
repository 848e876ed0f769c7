name: a ReplicaSet that has not heard of its own deletion replaces the pods that are collected
description: >
  In a foreground deletion the garbage collector removes the pods while their ReplicaSet still exists. Only the
  deletionTimestamp keeps the ReplicaSet from replacing them, and its controller reads that from a cache.
steps:
  - apply: ./web.yaml
  - fault: {lag: {controller: replicaset, kind: ReplicaSet, by: 10s}}
  - fault: {lag: {controller: lifecycle.garbage-collector, kind: Pod, by: 3s}}
  - delete: {kind: Deployment, name: web, cascade: foreground}
  - expect: {kind: Pod, changes: create, count: 6}
  - note: The new pods name the same owner, so they are collected in their turn.
    expect: {kind: Pod, count: 0, within: 1m}
---
name: an orphaning delete takes along a dependent that the garbage collector has not seen yet
description: >
  The collector frees the dependents that its cache shows, and lets the owner go. One that it hears of later names an
  owner that is gone, like any garbage.
steps:
  - fault: {lag: {controller: lifecycle.garbage-collector, kind: ReplicaSet, by: 10s}}
  - apply: ./web.yaml
  - delete: {kind: Deployment, name: web, cascade: orphan}
  - expect: [{kind: Deployment, count: 0}, {kind: Pod, count: 3}]
  - heal: all
  - expect: [{kind: ReplicaSet, count: 0}, {kind: Pod, count: 0}]
