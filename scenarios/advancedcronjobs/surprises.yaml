name: CronJob refuses a name of 53 characters, and AdvancedCronJob admits it and never gets a Job
description: The controller adds 11 characters, and a Job's name must fit in a label of 63. Only CronJob leaves room.
steps:
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: &metadata {name: nightly-export-of-customer-invoices-to-the-warehouses}
      spec:
        schedule: "@daily"
        jobTemplate: &job
          spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "export:1"}]}}}
    fails: {code: 422, message: must be no more than 52 characters}
  - apply:
      apiVersion: apps.kruise.io/v1alpha1
      kind: AdvancedCronJob
      metadata: *metadata
      spec: {schedule: "@daily", template: {jobTemplate: *job}}
  - advance: 25h
  - note: On a real cluster, only the controller's log tells of it.
    expect:
      - {kind: Job, count: 0}
      - {problem: too-long, site: advancedcronjob.job, count: 1}
---
name: after a pause of 101 minutes, CronJob runs the latest time and AdvancedCronJob stalls for good
description: Past 100 missed times it gives up. Only a new Job would bring the count down, so the count only grows.
steps:
  - apply:
      - apiVersion: batch/v1
        kind: CronJob
        metadata: {name: plain}
        spec:
          schedule: "* * * * *"
          suspend: true
          jobTemplate: &job
            spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "poll:1"}]}}}
      - apiVersion: apps.kruise.io/v1alpha1
        kind: AdvancedCronJob
        metadata: {name: advanced}
        spec: {schedule: "* * * * *", paused: true, template: {jobTemplate: *job}}
  - advance: 101m
  - patch: {kind: CronJob, merge: {spec: {suspend: false}}}
  - patch: {kind: acj, merge: {spec: {paused: false}}}
  - expect:
      - {kind: Job, names: [plain-29453861]}
      - {kind: Event, where: {reason: TooManyMissedTimes}}
  - delete: {kind: CronJob}
  - advance: 7d
  - expect: {kind: Job, count: 0}
  - note: The way out is a deadline, which limits how far back the controller counts.
    patch: {kind: acj, merge: {spec: {startingDeadlineSeconds: 300}}}
  - expect: {kind: Job, names: [advanced-1767836460]}
---
name: with a history limit of 0, an AdvancedCronJob runs the same time again and again
description: Its Jobs are its only memory. Once it has deleted the one that ran, that time looks missed.
pods: [{image: "bill:*", runFor: 10m}]
steps:
  - apply:
      apiVersion: apps.kruise.io/v1alpha1
      kind: AdvancedCronJob
      metadata: {name: bill}
      spec:
        schedule: "0 3 * * *"
        successfulJobsHistoryLimit: 0
        template:
          jobTemplate:
            spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "bill:1"}]}}}
  - advance: 3h25m
  - note: The run of 03:00 has started at 03:00, 03:10 and 03:20.
    expect: {kind: Job, name: bill-1767236400, changes: create, count: 3}
  - note: A deadline that is shorter than the work puts an end to it.
    patch: {kind: acj, merge: {spec: {startingDeadlineSeconds: 60}}}
  - advance: 24h
  - expect:
      - {kind: Job, name: bill-1767236400, changes: create, count: 3}
      - {kind: Job, name: bill-1767322800, changes: create, count: 1}
---
name: an AdvancedCronJob for the 30th of February is admitted and never fires
description: Each field is in range, so the schedule parses. The search for a next time ends after five years.
steps:
  - apply:
      apiVersion: apps.kruise.io/v1alpha1
      kind: AdvancedCronJob
      metadata: {name: never}
      spec:
        schedule: "0 0 30 2 *"
        template:
          jobTemplate:
            spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "report:1"}]}}}
  - advance: 3650d
  - expect:
      - {kind: Job, changes: create, count: 0}
      - {kind: acj, match: {status: {type: Job, lastScheduleTime: null}}}
