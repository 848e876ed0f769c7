name: a Job that reads its own status late does finished work again
description: >
  A pod that has ended is counted in the Job's status, and then loses its finalizer. A controller that sees the second
  write before the first finds the pod counted nowhere, and starts another. Only a Job that has ended is safe.
steps:
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: twice}
      spec:
        completions: 2
        parallelism: 2
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: work}]}}
  - advance: 5s
  - note: One pod is replaced, so that the two end at different times.
    delete: {kind: Pod, limit: 1}
  - fault: {lag: {controller: job, kind: Job, by: 20s}}
  - advance: 10s
  - expect:
      - {kind: Job, match: {status: {succeeded: 1}}}
      - {kind: Pod, where: {status: {phase: Running}}, count: 2}
---
name: a Job that succeeds counts a failure if its controller dies while it stops the other pods
description: >
  The pods are deleted before the verdict is written down. After the restart nothing says why one of them is going, and
  a pod that someone deletes has failed.
pods: [{image: work, runFor: 1h}]
steps:
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: train}
      spec:
        completionMode: Indexed
        completions: 2
        parallelism: 2
        successPolicy: {rules: [{succeededIndexes: "0"}]}
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: work}]}}
  - fault: {crash: {controller: job, afterWrites: 1, down: 1s}}
  - patch: {kind: Pod, selector: batch.kubernetes.io/job-completion-index=0, subresource: status, merge: {status: {phase: Succeeded}}}
  - advance: 1s
  - expect: {kind: Job, match: {status: {succeeded: 1, failed: 1, conditions: [{type: Complete, status: "True"}]}}}
