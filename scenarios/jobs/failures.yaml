name: a failed pod is replaced after a wait that doubles
description: The waits are 10s, 20s, 40s and so on. A backoffLimit of 2 allows two retries, so three pods in all.
pods: [{image: "crash:*", runFor: 5s, exitCode: 1}]
steps:
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: work}
      spec:
        backoffLimit: 2
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: "crash:1"}]}}
  - note: The pods run from 0s to 5s, from 15s to 20s and from 40s to 45s.
    expect: {kind: Job, match: {status: {conditions: [{type: Failed, reason: BackoffLimitExceeded}]}}, within: 45s}
  - expect:
      - {kind: Pod, count: 3}
      - {kind: Pod, where: {metadata: {creationTimestamp: "2026-01-01T00:00:15Z"}}}
      - {kind: Pod, where: {metadata: {creationTimestamp: "2026-01-01T00:00:40Z"}}}
      - {kind: Job, match: {status: {failed: 3, completionTime: null}}}
      - kind: Event
        where: {reason: BackoffLimitExceeded}
        match: {type: Warning, message: Job has reached the specified backoff limit}
---
name: with restartPolicy OnFailure the limit counts restarts
description: The kubelet restarts the container in place, so no pod fails. At the limit the Job deletes the pod.
pods: [{image: "crash:*", runFor: 5s, exitCode: 1}]
steps:
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: work}
      spec:
        backoffLimit: 2
        template: {spec: {restartPolicy: OnFailure, containers: [{name: main, image: "crash:1"}]}}
  - expect: {kind: Job, match: {status: {failed: 1, conditions: [{type: Failed, reason: BackoffLimitExceeded}]}}, within: 1m}
  - note: There was one pod, and its logs have gone with it.
    expect:
      - {kind: Pod, changes: create, count: 1}
      - {kind: Pod, count: 0}
---
name: a pod that someone deletes counts as failed
description: A drained node can use up a Job's retries, though nothing is wrong with the work.
steps:
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: work}
      spec:
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}
  - expect: {kind: Pod, count: 1}
  - delete: {kind: Pod}
  - note: A Job ends in two steps. FailureTarget announces it, and Failed follows when no pod is left running.
    expect:
      kind: Job
      match: {status: {failed: 1, conditions: [{type: FailureTarget}, {type: Failed, reason: BackoffLimitExceeded}]}}
---
name: a pod failure policy tells a bug from bad luck
description: One exit code is retried for free, and another fails the Job at once.
clusters: {main: {nodes: 0}}
steps:
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: work}
      spec:
        podFailurePolicy:
          rules:
            - {action: Ignore, onExitCodes: {operator: In, values: [75]}}
            - {action: FailJob, onExitCodes: {operator: In, values: [42]}}
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}
  - expect: {kind: Pod, count: 1}
  - patch:
      kind: Pod
      subresource: status
      merge: {status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 75}}}]}}
  - note: The failure is not counted, but the replacement still waits.
    expect:
      - {kind: Pod, count: 2, within: 15s}
      - {kind: Job, match: {status: {active: 1, failed: null}}}
  - patch:
      kind: Pod
      where: {status: {phase: Pending}}
      subresource: status
      merge: {status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 42}}}]}}
  - expect:
      - {kind: Job, match: {status: {failed: 1, conditions: [{type: Failed, reason: PodFailurePolicy}]}}}
      - {kind: Event, where: {reason: PodFailurePolicy}, match: {type: Warning}}
---
name: backoffLimitPerIndex gives up on one index and finishes the rest
description: Each pod carries the failures of its index in an annotation, and hands the count on to its replacement.
clusters: {main: {nodes: 0}}
steps:
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: shard}
      spec:
        completionMode: Indexed
        completions: 2
        parallelism: 2
        backoffLimitPerIndex: 1
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}
  - expect: {kind: Pod, count: 2}
  - note: The finalizer keeps even a deleted pod until its replacement exists, or the count would be lost.
    delete: {kind: Pod, where: {spec: {hostname: shard-0}}}
  - expect:
      kind: Pod
      where: {spec: {hostname: shard-0}}
      count: 1
      match: {metadata: {annotations: {batch.kubernetes.io/job-index-failure-count: "1"}}}
      within: 15s
  - patch: {kind: Pod, where: {spec: {hostname: shard-0}}, subresource: status, merge: {status: {phase: Failed}}}
  - expect: {kind: Job, match: {status: {failedIndexes: "0", failed: 2, active: 1, conditions: []}}}
  - patch: {kind: Pod, where: {spec: {hostname: shard-1}}, subresource: status, merge: {status: {phase: Succeeded}}}
  - expect: {kind: Job, match: {status: {completedIndexes: "1", conditions: [{type: Failed, reason: FailedIndexes}]}}}
