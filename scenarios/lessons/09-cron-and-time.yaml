name: Cron and time
description: >
  A CronJob looks like an alarm clock, but it is a reconcile loop like the others, with the time as one more input.
  See what it does when it oversleeps, and when the clocks go back.
start: 2026-10-20T00:00:00Z
steps:
  - note: >
      It is 20 October, 02:00 in Berlin, which is 00:00 UTC. We ask for a backup every night at 02:30, Berlin time.
    apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: backup}
      spec:
        schedule: "30 2 * * *"
        timeZone: Europe/Berlin
        successfulJobsHistoryLimit: 10
        jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "backup:1"}]}}}}

  - note: Nothing is due, so the controller has only asked to be woken at 02:30. We let an hour pass.
    predict: A ReplicaSet gives its pods random names. Why would that be a bad idea for these Jobs?
    advance: 1h

  - note: >
      The Job's name ends in its scheduled time, in minutes since 1970. A controller that tried to start the same run
      twice, after a crash or from a stale cache, would be told that the name is taken. The name is the lock.
    code: ../../packages/cron/src/sites.ts#jobOfCronJob
    expect: {kind: Job, names: [backup-29874270]}

  - note: The controller crashes, and it is three days before anybody notices.
    fault: {crash: {controller: cronjob, down: 3d}}
  - note: It sleeps through the backups of the 21st, the 22nd and the 23rd, and then it starts again.
    predict: How many Jobs does it create on waking? None, one or three?
    advance: 3d

  - note: >
      One, for the 23rd, half an hour late. It has no alarms to catch up on. It compares the last run in the CronJob's
      status with the present time, and starts the latest run that was due in between.
    code: ../../packages/cron/src/cron-job/timetable.ts#backlogSince
    expect: {kind: Job, names: [backup-29874270, backup-29878590]}

  - note: The night of the 24th is an ordinary one.
    advance: {to: "2026-10-24T12:00:00Z"}
  - note: On the 25th, summer time ends. At 03:00 Berlin's clocks go back to 02:00.
    predict: How many backups are made that night?
    advance: 24h

  - note: >
      Two. The clocks showed 02:30 twice, an hour apart, and those are different minutes, with different names.
      In spring there is a night without any 02:30, and without a backup. Schedule in UTC, or keep away from that hour.
    expect: {kind: Job, names: [backup-29874270, backup-29878590, backup-29880030, backup-29881470, backup-29881530]}
