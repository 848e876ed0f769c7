name: a rollout that makes no progress passes its deadline
description: After 10 minutes the Deployment says so, and that is all. It does not roll back, and the old pods serve on.
pods: [{image: "nginx:broken", ready: false}]
steps:
  - apply: ./web.yaml
  - always: {kind: Deployment, match: {status: {availableReplicas: 3}}}
  - patch: {kind: Deployment, name: web, strategic: {spec: {template: {spec: {containers: [{name: nginx, image: "nginx:broken"}]}}}}}
  - advance: 599s
  - expect: {kind: Deployment, match: {status: {conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated}]}}}
  - expect:
      kind: Deployment
      match: {status: {conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}}
      within: 2s
---
name: the progress deadline does not run during a pause
description: The deadline counts from the last progress, and resuming starts it anew.
pods: [{image: nginx, ready: false}]
steps:
  - apply: ./web.yaml
  - advance: 9m
  - patch: {kind: Deployment, name: web, merge: {spec: {paused: true}}}
  - advance: 1d
  - patch: {kind: Deployment, name: web, merge: {spec: {paused: false}}}
  - note: Eighteen minutes without progress, but only nine since the pause.
    advance: 9m
  - expect: {kind: Deployment, match: {status: {conditions: [{type: Progressing, reason: DeploymentResumed}]}}}
  - expect: {kind: Deployment, match: {status: {conditions: [{reason: ProgressDeadlineExceeded}]}}, within: 61s}
---
name: a Deployment shows why its ReplicaSet cannot make pods
description: The API server accepts the template and refuses the pod. The refusal travels up as a condition.
steps:
  - apply: ./web.yaml
  - patch: {kind: Deployment, name: web, merge: {spec: {template: {spec: {priorityClassName: missing}}}}}
  - expect: {kind: Deployment, match: {status: {conditions: [{type: ReplicaFailure, status: "True", reason: FailedCreate}]}}}
  - note: The condition goes when no ReplicaSet has it any more.
    patch: {kind: Deployment, name: web, merge: {spec: {template: {spec: {priorityClassName: null}}}}}
  - expect: {kind: Deployment, where: {status: {conditions: [{type: ReplicaFailure}]}}, count: 0}
