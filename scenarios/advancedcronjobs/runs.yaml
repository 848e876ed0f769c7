name: an AdvancedCronJob names each Job for its scheduled second
description: It keeps the last three that succeeded. Its status is worked out from the Jobs that still exist.
steps:
  - apply:
      apiVersion: apps.kruise.io/v1alpha1
      kind: AdvancedCronJob
      metadata: {name: report}
      spec:
        schedule: "@hourly"
        template:
          jobTemplate:
            metadata: {labels: {team: ops}}
            spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "report:1"}]}}}
  - advance: 1h
  - expect:
      - kind: Job
        names: [report-1767229200]
        match: {metadata: {labels: {team: ops}, annotations: {apps.kruise.io/scheduled-at: "2026-01-01T01:00:00Z"}}}
      - {kind: acj, match: {status: {type: Job, active: [{name: report-1767229200}]}}}
  - advance: 3h30m
  - expect:
      - {kind: Job, names: [report-1767232800, report-1767236400, report-1767240000]}
      - {kind: acj, match: {status: {active: [], lastScheduleTime: "2026-01-01T04:00:00Z"}}}
---
name: with a broadcastJobTemplate, each run has a pod on every node
description: Midnight in Seoul is 15:00 UTC.
steps:
  - apply:
      apiVersion: apps.kruise.io/v1alpha1
      kind: AdvancedCronJob
      metadata: {name: sweep}
      spec:
        schedule: "0 0 * * *"
        timeZone: Asia/Seoul
        successfulJobsHistoryLimit: 1
        template:
          broadcastJobTemplate:
            spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "sweep:1"}]}}}
  - advance: 15h
  - expect:
      - {kind: acj, match: {status: {type: BroadcastJob, active: [{kind: BroadcastJob, name: sweep-1767279600}]}}}
      - {kind: Pod, count: 3}
  - advance: 25h
  - expect:
      - {kind: BroadcastJob, names: [sweep-1767366000], match: {status: {succeeded: 3}}}
      - {kind: Pod, count: 3}
---
name: Forbid starts a run late, and Replace ends the one before
description: Both run hourly, and the work takes 90 minutes.
pods: [{image: "slow:*", runFor: 90m}]
steps:
  - apply:
      - apiVersion: apps.kruise.io/v1alpha1
        kind: AdvancedCronJob
        metadata: {name: forbid}
        spec:
          schedule: "@hourly"
          concurrencyPolicy: Forbid
          template: &template
            jobTemplate:
              spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "slow:1"}]}}}
      - apiVersion: apps.kruise.io/v1alpha1
        kind: AdvancedCronJob
        metadata: {name: replace}
        spec: {schedule: "@hourly", concurrencyPolicy: Replace, template: *template}
  - advance: 2h
  - expect: {kind: Job, names: [forbid-1767229200, replace-1767232800]}
  - advance: 30m
  - note: The run of 02:00 was still due when the first one ended.
    expect: {kind: Job, name: forbid-1767232800, match: {status: {startTime: "2026-01-01T02:30:00Z"}}}
