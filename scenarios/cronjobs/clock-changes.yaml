name: a 02:15 job does not run on the night Denver enters summer time
description: >
  On 2026-03-08 the clocks go from 02:00 to 03:00. No clock shows 02:15, so that day has no run, and nothing warns of
  it.
start: 2026-03-07T00:00:00Z
steps:
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: backup}
      spec:
        schedule: "15 2 * * *"
        timeZone: America/Denver
        jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}}}
  - advance: 3d
  - expect:
      - {kind: Job, count: 2}
      - {kind: Job, where: {metadata: {annotations: {batch.kubernetes.io/cronjob-scheduled-timestamp: "2026-03-07T02:15:00-07:00"}}}}
      - {kind: Job, where: {metadata: {annotations: {batch.kubernetes.io/cronjob-scheduled-timestamp: "2026-03-09T02:15:00-06:00"}}}}
---
name: a 02:30 job runs twice on the night Berlin leaves summer time
description: >
  On 2026-10-25 the clocks go from 03:00 back to 02:00. They show 02:30 twice, an hour apart, and each time gets a
  Job.
start: 2026-10-24T12:00:00Z
steps:
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: backup}
      spec:
        schedule: "30 2 * * *"
        timeZone: Europe/Berlin
        jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}}}
  - advance: 24h
  - expect:
      - {kind: Job, names: [backup-29881470, backup-29881530]}
      - {kind: Job, name: backup-29881470, match: {metadata: {annotations: {batch.kubernetes.io/cronjob-scheduled-timestamp: "2026-10-25T02:30:00+02:00"}}}}
      - {kind: Job, name: backup-29881530, match: {metadata: {annotations: {batch.kubernetes.io/cronjob-scheduled-timestamp: "2026-10-25T02:30:00+01:00"}}}}
