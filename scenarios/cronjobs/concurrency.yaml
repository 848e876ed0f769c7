name: Allow lets runs overlap
description: >
  This is the default policy. A Job that takes 90 minutes is still running when the next hour comes.
pods: [{image: "work:*", runFor: 90m}]
steps:
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: report}
      spec:
        schedule: "0 * * * *"
        jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}}}
  - advance: 2h
  - expect: {kind: Job, count: 2, match: {status: {active: 1}}}
---
name: Forbid delays a run until the last one has ended
description: >
  The run is not skipped: it stays due, and starts late under the name of its scheduled minute.
pods: [{image: "work:*", runFor: 90m}]
steps:
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: report}
      spec:
        schedule: "0 * * * *"
        concurrencyPolicy: Forbid
        jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}}}
  - always: {kind: Pod, where: {status: {phase: Running}}, count: {max: 1}}
  - advance: 2h
  - expect:
      - {kind: Job, names: [report-29453820]}
      - {kind: Event, where: {reason: JobAlreadyActive}}
  - advance: 30m
  - expect: {kind: Job, name: report-29453880, match: {status: {startTime: "2026-01-01T02:30:00Z"}}}
---
name: Replace never lets a slow Job finish
description: >
  Each run deletes the one before it, so a Job that takes longer than the period never succeeds.
pods: [{image: "work:*", runFor: 90m}]
steps:
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: report}
      spec:
        schedule: "0 * * * *"
        concurrencyPolicy: Replace
        jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}}}
  - advance: 3h
  - expect:
      - {kind: Job, names: [report-29453940]}
      - {kind: Pod, count: 1}
      - {kind: CronJob, match: {status: {active: [{name: report-29453940}], lastSuccessfulTime: null}}}
---
name: deleting the active Job frees a CronJob that forbids overlap
description: >
  The controller asks the API server before it believes that a Job is gone, since its cache may be behind.
pods: [{image: "work:*", runFor: 90m}]
steps:
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: report}
      spec:
        schedule: "0 * * * *"
        concurrencyPolicy: Forbid
        jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}}}
  - advance: 2h
  - delete: {kind: Job, name: report-29453820}
  - expect:
      - {kind: Event, where: {reason: MissingJob}, match: {message: "Active job went missing: report-29453820"}}
      - {kind: Job, names: [report-29453880]}
