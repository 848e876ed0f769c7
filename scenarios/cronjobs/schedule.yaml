name: a CronJob names each Job for its scheduled minute
description: >
  The number is the fire time in minutes since 1970, so a run that is tried twice meets its own name and starts once.
steps:
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: report}
      spec:
        schedule: "0 * * * *"
        jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}}}
  - advance: 59m59s
  - expect: {kind: Job, count: 0}
  - advance: 1s
  - expect:
      - {kind: Job, names: [report-29453820]}
      - {kind: CronJob, match: {status: {active: [{name: report-29453820}], lastScheduleTime: "2026-01-01T01:00:00Z"}}}
      - {kind: Event, where: {message: Created job report-29453820}, match: {reason: SuccessfulCreate}}
  - advance: 10s
  - expect:
      - {kind: CronJob, match: {status: {active: [], lastSuccessfulTime: "2026-01-01T01:00:10Z"}}}
      - {kind: Event, where: {reason: SawCompletedJob}, match: {message: "Saw completed job: report-29453820, condition: Complete"}}
---
name: a CronJob keeps its three latest successful Jobs
description: >
  Older Jobs go, and the garbage collector takes their pods. The time of the last run is kept in the status, so
  deleting every Job repeats nothing.
steps:
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: report}
      spec:
        schedule: "0 * * * *"
        jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}}}
  - advance: 5h1m
  - expect:
      - {kind: Job, names: [report-29453940, report-29454000, report-29454060]}
      - {kind: Pod, count: 3}
  - patch: {kind: CronJob, name: report, merge: {spec: {successfulJobsHistoryLimit: 0}}}
  - expect:
      - {kind: Job, count: 0}
      - {kind: Job, changes: create, count: 5}
---
name: a schedule faster than a minute gets one Job a minute
description: >
  All the fire times of one minute lead to the same name.
steps:
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: poll}
      spec:
        schedule: "@every 20s"
        jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}}}
  - advance: 2m59s
  - expect: {kind: Job, changes: create, names: [poll-29453760, poll-29453761, poll-29453762]}
---
name: a schedule for February 30th is accepted and never fires
description: >
  Each field is valid alone. The search for a fire time gives up after five years, and only an Event tells of it.
steps:
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: never}
      spec:
        schedule: "0 0 30 2 *"
        jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}}}
  - advance: 3650d
  - expect:
      - {kind: Job, changes: create, count: 0}
      - {kind: Event, where: {reason: InvalidSchedule}, match: {type: Warning}}
