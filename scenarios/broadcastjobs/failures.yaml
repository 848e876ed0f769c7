name: by default one failed pod fails a BroadcastJob
description: Under OnFailure, a pod has failed when it has restarted more often than restartLimit.
pods: [{image: "sweep:*", runFor: 10s, exitCode: 1}]
steps:
  - apply:
      apiVersion: apps.kruise.io/v1alpha1
      kind: BroadcastJob
      metadata: {name: sweep}
      spec:
        parallelism: 1
        failurePolicy: {restartLimit: 2}
        template: {spec: {restartPolicy: OnFailure, containers: [{name: main, image: "sweep:1"}]}}
  - expect:
      - {kind: BroadcastJob, match: {status: {phase: failed, failed: 1, conditions: [{type: Failed}]}}, within: 5m}
      - {kind: Pod, count: 1, match: {status: {containerStatuses: [{restartCount: 3}]}}}
---
name: Pause holds a BroadcastJob at its first failure, and Continue carries on
pods: [{image: "sweep:*", runFor: 10s, exitCode: 1}]
steps:
  - apply:
      apiVersion: apps.kruise.io/v1alpha1
      kind: BroadcastJob
      metadata: {name: sweep}
      spec:
        parallelism: 1
        failurePolicy: {type: Pause}
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: "sweep:1"}]}}
  - advance: 1h
  - expect: {kind: BroadcastJob, match: {status: {phase: paused, failed: 1, active: 0}}}
  - patch: {kind: BroadcastJob, name: sweep, merge: {spec: {failurePolicy: {type: Continue}}}}
  - advance: 20s
  - note: It completes, though no pod succeeded.
    expect: {kind: BroadcastJob, match: {status: {phase: completed, failed: 3, succeeded: 0}}}
