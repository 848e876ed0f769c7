name: the webhook reports every fault at once, and lets no update change the template
description: It looks for the pod template at spec.template, so its paths for that are not those of the object.
steps:
  - apply:
      apiVersion: apps.kruise.io/v1alpha1
      kind: AdvancedCronJob
      metadata: {name: report.v2}
      spec:
        schedule: "0 25 * * *"
        timeZone: Local
        template: {jobTemplate: {spec: {template: {spec: {containers: [{name: main}]}}}}}
    fails:
      code: 422
      message:
        - 'admission webhook "vadvancedcronjob.kb.io" denied the request: [metadata.name: Invalid value'
        - "end of range (25) above maximum (23)"
        - "spec.template.spec.containers[0].image: Required value"
        - "timeZone must be an explicit time zone"
  - apply:
      apiVersion: apps.kruise.io/v1alpha1
      kind: AdvancedCronJob
      metadata: {name: report}
      spec:
        schedule: "0 3 * * *"
        template:
          jobTemplate:
            spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "report:1"}]}}}
  - patch: {kind: acj, merge: {spec: {schedule: "0 4 * * *"}}}
  - patch: {kind: acj, merge: {spec: {template: {jobTemplate: {spec: {backoffLimit: 1}}}}}}
    fails: {code: 422, message: "updates to advancedcronjob spec for fields other than 'schedule'"}
  - expect: {kind: acj, match: {spec: {schedule: "0 4 * * *", concurrencyPolicy: Allow, paused: false}}}
---
name: a time zone with no schedule after it is refused
description: The real parser crashes on it, and the client gets a 500 or no answer at all. Here both kinds say what is wrong.
steps:
  - apply:
      apiVersion: apps.kruise.io/v1alpha1
      kind: AdvancedCronJob
      metadata: {name: report}
      spec:
        schedule: CRON_TZ=Asia/Seoul
        template:
          jobTemplate: &job
            spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "report:1"}]}}}
    fails: {code: 422, message: expected a space and a schedule after the time zone}
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: report}
      spec: {schedule: CRON_TZ=Asia/Seoul, jobTemplate: *job}
    fails: {code: 422, message: expected a space and a schedule after the time zone}
