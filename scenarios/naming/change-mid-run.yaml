name: a StatefulSet keeps its pods and its data when schemes change
description: New pods and claims follow the new schemes. A pod that is made again gets the claim that it had.
steps:
  - apply: ../statefulsets/web.yaml
  - naming: {statefulset.claim: name-hash, statefulset.pod: {cel: "set + '-' + string(ordinal + 10)"}}
  - delete: {kind: Pod, name: web-1}
  - advance: 1m
  - scale: {kind: StatefulSet, name: web, replicas: 4}
  - advance: 1m
  - expect:
      - {kind: Pod, names: [web-0, web-11, web-13, web-2]}
      - {kind: Pod, name: web-11, match: {spec: {volumes: [{persistentVolumeClaim: {claimName: data-web-1}}]}}}
      - {kind: PersistentVolumeClaim, names: [data-web-0, data-web-1, data-web-2, "data-web-3-*"]}
---
name: a Deployment keeps its ReplicaSet and pods when schemes change
steps:
  - apply:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec: {containers: [{name: main, image: nginx}]}
  - naming: {deployment.replicaset: {cel: "'new-' + hash"}, replicaset.pod: {cel: "'pod-'"}}
  - scale: {kind: Deployment, name: web, replicas: 3}
  - expect:
      - {kind: ReplicaSet, names: ["web-*"]}
      - {kind: Pod, names: ["pod-*", "pod-*", "web-*"]}
  - patch: {kind: Deployment, name: web, merge: {spec: {template: {metadata: {labels: {version: two}}}}}}
  - advance: 1m
  - expect: {kind: ReplicaSet, selector: version=two, names: ["new-*"], match: {status: {readyReplicas: 3}}}
---
name: a CronJob runs once for each firing when its scheme changes
steps:
  - apply:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: backup}
      spec:
        schedule: "* * * * *"
        jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: busybox}]}}}}
  - advance: 61s
  - naming: {cronjob.job: {cel: "'run-' + string(minute % 60)"}}
  - advance: 1m
  - expect: {kind: Job, names: [backup-29453761, run-2]}
