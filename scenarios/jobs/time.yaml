name: a Job past its deadline fails and loses its pods
description: activeDeadlineSeconds covers the whole Job, however many retries are left.
pods: [{image: "work:*", runFor: 1h}]
steps:
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: work}
      spec:
        activeDeadlineSeconds: 60
        parallelism: 2
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}
  - advance: 59s
  - expect: {kind: Job, match: {status: {active: 2}}}
  - advance: 1s
  - note: The pods that were cut short count as failed.
    expect:
      - {kind: Job, match: {status: {failed: 2, conditions: [{type: Failed, reason: DeadlineExceeded}]}}}
      - {kind: Pod, count: 0}
      - {kind: Event, where: {reason: DeadlineExceeded}, match: {message: Job was active longer than specified deadline}}
---
name: suspending a Job deletes its pods without counting failures
description: The Job takes its finalizer off a pod that it removes itself, so the pod is never counted.
steps:
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: work}
      spec:
        parallelism: 3
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}
  - expect: {kind: Pod, count: 3}
  - note: The same goes for lowering parallelism.
    patch: {kind: Job, name: work, merge: {spec: {parallelism: 2}}}
  - expect: {kind: Pod, count: 2}
  - patch: {kind: Job, name: work, merge: {spec: {suspend: true}}}
  - expect:
      - {kind: Pod, count: 0}
      - {kind: Job, match: {status: {failed: null, conditions: [{type: Suspended, status: "True", reason: JobSuspended}]}}}
      - {kind: Event, where: {reason: Suspended}, match: {message: Job suspended, count: 1}}
  - patch: {kind: Job, name: work, merge: {spec: {suspend: false}}}
  - expect:
      - {kind: Job, match: {status: {active: 2, conditions: [{type: Suspended, status: "False", reason: JobResumed}]}}}
      - {kind: Event, where: {reason: Resumed}, match: {message: Job resumed, count: 1}}
---
name: the clock of a Job that is created suspended starts when it is resumed
description: This is how a queueing system holds Jobs back without using up their deadlines.
steps:
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: work}
      spec:
        suspend: true
        activeDeadlineSeconds: 60
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}
  - note: Far longer than the deadline.
    advance: 1h
  - expect: {kind: Job, match: {status: {startTime: null, active: null}}}
  - patch: {kind: Job, name: work, merge: {spec: {suspend: false}}}
  - expect: {kind: Job, match: {status: {startTime: "2026-01-01T01:00:00Z", conditions: [{type: Complete}]}}, within: 10s}
---
name: a finished Job is deleted after its time to live
description: A controller of its own does this. It deletes in the foreground, so the pods go first.
pods: [{image: "work:*", runFor: 1m}]
steps:
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: work}
      spec:
        ttlSecondsAfterFinished: 3600
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}
  - note: The hour counts from the end of the Job, at 1m.
    advance: 1h59s
  - expect: {kind: Job, match: {status: {succeeded: 1}}}
  - advance: 1s
  - expect:
      - {kind: Job, count: 0}
      - {kind: Pod, count: 0}
---
name: a Job that passes its deadline while suspended fails when it is resumed
description: >
  Resuming restarts a Job's clock, but Kubernetes 1.34 looks at the deadline first, and counts it from the old
  startTime. Orrery does the same.
steps:
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: work}
      spec:
        activeDeadlineSeconds: 60
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}
  - patch: {kind: Job, name: work, merge: {spec: {suspend: true}}}
  - advance: 1h
  - note: Nothing happens for as long as it is suspended.
    expect: {kind: Job, where: {status: {conditions: [{type: Failed}]}}, count: 0}
  - patch: {kind: Job, name: work, merge: {spec: {suspend: false}}}
  - expect: {kind: Job, match: {status: {conditions: [{type: Failed, reason: DeadlineExceeded}]}}}
