name: a refused create is tried again, ever more slowly
steps:
  - fault: {api: {verb: create, kind: Pod, error: TooManyRequests}}
  - apply: ./web.yaml
  - advance: 1m
  - expect:
      - {kind: Pod, count: 0}
      - kind: ReplicaSet
        match:
          status:
            conditions: [{type: ReplicaFailure, reason: FailedCreate, message: "Too many requests, please try again later."}]
  - heal: all
  - note: Nothing tells the controller that the server is back. It finds out when its backoff is over.
    expect: {kind: Pod, count: 0}
  - expect:
      - {kind: Pod, count: 3, within: 2m}
      - {kind: ReplicaSet, match: {status: {conditions: []}}}
---
name: a lost answer does no harm while the cache is current
description: The controller takes its create for failed, but by its next try the watch has shown it the pod.
steps:
  - always: {kind: Pod, count: {max: 3}}
  - fault: {api: {verb: create, kind: Pod, error: Timeout, times: 1, committed: true}}
  - apply: ./web.yaml
  - expect:
      - {kind: Pod, count: 3, within: 1s}
      - {kind: Event, where: {reason: FailedCreate}, count: 1}
---
name: a lost answer and a lagging cache make a surplus pod
description: No event is expected of a create that failed, and a generated name cannot clash with the pod that it made.
steps:
  - fault: {lag: {controller: replicaset, kind: Pod, by: 10s}}
  - fault: {api: {verb: create, kind: Pod, error: Timeout, times: 1, committed: true}}
  - apply: ./web.yaml
  - expect: {kind: Pod, count: 4, within: 1s}
  - expect: {kind: Pod, count: 3, within: 10s}
---
name: a name that follows from its inputs makes a create safe to repeat
description: A CronJob names each Job after its minute, so the second try meets the Job of the first.
steps:
  - fault: {lag: {controller: cronjob, kind: Job, by: 10s}}
  - fault: {api: {verb: create, kind: Job, error: Timeout, times: 1, committed: true}}
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: report}
      spec:
        schedule: "30 * * * *"
        jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: report}]}}}}
  - advance: 1h
  - expect:
      - {kind: Job, changes: create, count: 1}
      - {kind: CronJob, match: {status: {lastScheduleTime: "2026-01-01T00:30:00Z", active: []}}}
