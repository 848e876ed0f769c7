name: a controller that restarts from a fresh list goes on where it died
steps:
  - always: {kind: Pod, count: {max: 3}}
  - fault: {crash: {controller: replicaset, afterWrites: 2, down: 10s}}
  - apply: ./web.yaml
  - expect: {kind: Pod, count: 2}
  - advance: 10s
  - expect: {kind: Pod, count: 3}
---
name: a controller that restarts from a stale list repeats its last write
description: Its expectations died with it, and the list lacks its second pod.
steps:
  - fault: {crash: {controller: replicaset, afterWrites: 2, down: 10s, stale: true}}
  - apply: ./web.yaml
  - advance: 10s
  - expect: {kind: Pod, count: 4}
  - note: The watch catches up, and the surplus goes.
    advance: 1s
  - expect: {kind: Pod, count: 3}
