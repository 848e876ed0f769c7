name: a Job runs at most parallelism pods, and no more than it still needs
description: Five completions, two at a time, take three rounds. The last round has one pod.
pods: [{image: "work:*", runFor: 1m}]
steps:
  - always: {kind: Pod, where: {status: {phase: Running}}, count: {max: 2}}
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: work}
      spec:
        completions: 5
        parallelism: 2
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}
  - advance: 2m
  - expect: {kind: Job, match: {status: {active: 1, ready: 1, succeeded: 4}}}
  - advance: 1m
  - note: The pods stay, so that their logs can be read.
    expect:
      - {kind: Job, match: {status: {succeeded: 5, completionTime: "2026-01-01T00:03:00Z"}}}
      - {kind: Pod, count: 5, match: {status: {phase: Succeeded}}}
      - {kind: Event, where: {reason: Completed}, count: 1, match: {message: Job completed}}
---
name: a finalizer holds each pod until the Job has counted it
description: The count lives in the Job's status, so it outlasts the pods. With no nodes, the steps play the kubelet.
clusters: {main: {nodes: 0}}
steps:
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: work}
      spec:
        completions: 2
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}
  - expect: {kind: Pod, names: ["work-?????"], match: {metadata: {finalizers: [batch.kubernetes.io/job-tracking]}}}
  - patch: {kind: Pod, subresource: status, merge: {status: {phase: Succeeded}}}
  - expect: {kind: Pod, where: {status: {phase: Succeeded}}, match: {metadata: {finalizers: []}}}
  - note: The work of this pod is not done again.
    delete: {kind: Pod, where: {status: {phase: Succeeded}}}
  - expect:
      - {kind: Job, match: {status: {succeeded: 1, active: 1}}}
      - {kind: Pod, count: 1}
---
name: without completions, one success means that the work is done
description: Workers share a queue, and one that ends well has found it empty. The others may finish, and none is added.
clusters: {main: {nodes: 0}}
steps:
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: queue}
      spec:
        parallelism: 3
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}
  - expect: {kind: Pod, count: 3}
  - patch: {kind: Pod, limit: 1, subresource: status, merge: {status: {phase: Succeeded}}}
  - expect: {kind: Job, match: {status: {active: 2, succeeded: 1, conditions: []}}}
  - note: Even if the others fail, the Job is complete.
    patch: {kind: Pod, where: {status: {phase: Pending}}, subresource: status, merge: {status: {phase: Failed}}}
  - expect:
      - {kind: Job, match: {status: {failed: 2, conditions: [{type: Complete, reason: CompletionsReached}]}}}
      - {kind: Pod, count: 3}
---
name: an Indexed Job starts the lowest free indexes
description: Each pod finds its index in its name, its hostname, a label and the variable JOB_COMPLETION_INDEX.
clusters: {main: {nodes: 0}}
steps:
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: shard}
      spec:
        completionMode: Indexed
        completions: 7
        parallelism: 5
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}
  - expect:
      - {kind: Pod, count: 5}
      - kind: Pod
        selector: batch.kubernetes.io/job-completion-index=3
        names: ["shard-3-?????"]
        match: {spec: {hostname: shard-3, containers: [{env: [{name: JOB_COMPLETION_INDEX}]}]}}
  - patch:
      kind: Pod
      selector: batch.kubernetes.io/job-completion-index!=3
      subresource: status
      merge: {status: {phase: Succeeded}}
  - note: A run of three or more is written as a range.
    expect:
      - {kind: Job, match: {status: {completedIndexes: "0-2,4", succeeded: 4}}}
      - {kind: Pod, where: {status: {phase: Pending}}, names: ["shard-3-*", "shard-5-*", "shard-6-*"]}
---
name: a success policy ends a Job when its leader succeeds
description: The other pods are deleted, and are not counted as failures.
clusters: {main: {nodes: 0}}
steps:
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: train}
      spec:
        completionMode: Indexed
        completions: 3
        parallelism: 3
        successPolicy: {rules: [{succeededIndexes: "0"}]}
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}
  - expect: {kind: Pod, count: 3}
  - note: Index 0 is the leader.
    patch: {kind: Pod, where: {spec: {hostname: train-0}}, subresource: status, merge: {status: {phase: Succeeded}}}
  - expect:
      - {kind: Pod, names: ["train-0-*"]}
      - kind: Job
        match:
          status:
            failed: null
            conditions: [{type: Complete, reason: SuccessPolicy, message: Matched rules at index 0}]
