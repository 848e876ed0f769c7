name: after 101 missed minutes a CronJob warns and runs the latest
description: >
  Missed runs are never made up one by one. Past 100 of them there is a Warning, and the latest still starts.
steps:
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: poll}
      spec:
        schedule: "* * * * *"
        suspend: true
        jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}}}
  - advance: 101m
  - patch: {kind: CronJob, name: poll, merge: {spec: {suspend: false}}}
  - expect:
      - {kind: Job, names: [poll-29453861]}
      - {kind: Event, where: {reason: TooManyMissedTimes}, match: {type: Warning}}
---
name: a run that is later than its starting deadline is dropped
description: >
  Without the deadline, the run of 01:00 would start as soon as the CronJob is resumed.
steps:
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: report}
      spec:
        schedule: "0 * * * *"
        startingDeadlineSeconds: 600
        suspend: true
        jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}}}
  - advance: 1h11m
  - patch: {kind: CronJob, name: report, merge: {spec: {suspend: false}}}
  - expect: {kind: Job, count: 0}
  - advance: 49m
  - expect: {kind: Job, names: [report-29453880]}
---
name: an uneven schedule can lose its missed run
description: >
  The controller takes the first gap, one minute here, for the period, and looks back only two periods. It finds
  nothing there, and waits for the next fire time.
steps:
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: twice}
      spec:
        schedule: "0,1 3 * * *"
        suspend: true
        jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}}}
  - advance: 3d
  - patch: {kind: CronJob, name: twice, merge: {spec: {suspend: false}}}
  - expect: {kind: Job, count: 0}
  - advance: 3h
  - expect: {kind: Job, count: 1}
