name: a BroadcastJob runs once on each node, a few at a time
description: Half of three nodes rounds up to two.
steps:
  - always: {kind: Pod, where: {status: {phase: Running}}, count: {max: 2}}
  - apply:
      apiVersion: apps.kruise.io/v1alpha1
      kind: BroadcastJob
      metadata: {name: sweep}
      spec:
        parallelism: 50%
        completionPolicy: {ttlSecondsAfterFinished: 60}
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: "sweep:1"}]}}
  - expect: {kind: BroadcastJob, match: {status: {phase: running, desired: 3, active: 2}}}
  - advance: 20s
  - expect:
      - {kind: BroadcastJob, match: {status: {phase: completed, succeeded: 3, conditions: [{type: Complete}]}}}
      - {kind: Pod, selector: broadcastjob-name=sweep, count: 3}
  - advance: 1m
  - expect:
      - {kind: BroadcastJob, count: 0}
      - {kind: Pod, count: 0}
---
name: a BroadcastJob that never completes serves each new node
description: Unlike a DaemonSet, it respects a cordon.
steps:
  - patch: {kind: Node, name: node-1, merge: {spec: {unschedulable: true}}}
  - apply:
      apiVersion: apps.kruise.io/v1alpha1
      kind: BroadcastJob
      metadata: {name: sweep}
      spec:
        completionPolicy: {type: Never}
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: "sweep:1"}]}}
  - advance: 1h
  - expect: {kind: BroadcastJob, match: {status: {phase: running, desired: 2, succeeded: 2}}}
  - apply: {apiVersion: v1, kind: Node, metadata: {name: node-4}}
  - expect: {kind: BroadcastJob, match: {status: {desired: 3, active: 1}}}
  - note: The pod of a node that stops fitting is deleted.
    patch: {kind: Node, name: node-4, merge: {spec: {unschedulable: true}}}
  - expect: {kind: Pod, count: 2}
---
name: a BroadcastJob that fits no node waits until its deadline
steps:
  - apply:
      apiVersion: apps.kruise.io/v1alpha1
      kind: BroadcastJob
      metadata: {name: sweep}
      spec:
        completionPolicy: {activeDeadlineSeconds: 60}
        template: {spec: {restartPolicy: Never, nodeSelector: {disk: ssd}, containers: [{name: main, image: "sweep:1"}]}}
  - advance: 59s
  - expect: {kind: BroadcastJob, match: {status: {phase: running, desired: 0}}}
  - advance: 1s
  - expect:
      - {kind: BroadcastJob, match: {status: {phase: failed}}}
      - {kind: Event, where: {reason: DeadlineExceeded}, count: 1}
---
name: a paused BroadcastJob starts no pod
steps:
  - apply:
      apiVersion: apps.kruise.io/v1alpha1
      kind: BroadcastJob
      metadata: {name: sweep}
      spec:
        paused: true
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: "sweep:1"}]}}
  - expect: {kind: BroadcastJob, match: {status: {phase: paused, desired: 3, active: 0}}}
  - patch: {kind: BroadcastJob, name: sweep, merge: {spec: {paused: false}}}
  - expect: {kind: BroadcastJob, match: {status: {phase: running, active: 3}}}
---
name: the webhook refuses a BroadcastJob that could not end as it says
description: A restartPolicy that is left out is Always.
steps:
  - apply:
      apiVersion: apps.kruise.io/v1alpha1
      kind: BroadcastJob
      metadata: {name: sweep}
      spec:
        completionPolicy: {type: Never, ttlSecondsAfterFinished: 60}
        template: {spec: {containers: [{name: main, image: "sweep:1"}]}}
    fails:
      message:
        - admission webhook "vbroadcastjob.kb.io" denied the request
        - ttlSecondsAfterFinished can just work with Always CompletionPolicyType
        - pod restartPolicy can only be Never or OnFailure
  - note: With a restartPolicy it is admitted, and gets its defaults.
    apply:
      apiVersion: apps.kruise.io/v1alpha1
      kind: BroadcastJob
      metadata: {name: sweep}
      spec:
        template: {spec: {restartPolicy: OnFailure, containers: [{name: main, image: "sweep:1"}]}}
  - advance: 10s
  - expect:
      kind: BroadcastJob
      match:
        spec: {parallelism: 2147483647, completionPolicy: {type: Always}, failurePolicy: {type: FailFast}}
        status: {phase: completed}
