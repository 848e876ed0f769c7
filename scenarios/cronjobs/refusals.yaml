name: a CronJob with a name of 53 characters is refused
description: >
  Kubernetes keeps 11 characters free for the scheduled time, because a Job's name must fit in a label of 63.
steps:
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: nightly-export-of-the-customer-orders-to-cold-storage}
      spec:
        schedule: "0 * * * *"
        jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}}}
    fails: {code: 422, message: must be no more than 52 characters}
---
name: a time zone with no schedule after it is refused
description: >
  The real API server crashes on this text and drops the request. Orrery answers, and names the field that takes a
  zone.
steps:
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: report}
      spec:
        schedule: CRON_TZ=Asia/Seoul
        jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "work:1"}]}}}}
    fails: {code: 422, message: [expected a space and a schedule after the time zone, use timeZone field instead]}
  - expect: {kind: CronJob, changes: create, count: 0}
