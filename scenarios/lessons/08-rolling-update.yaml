name: A rolling update
description: >
  A Deployment never touches a pod. It turns two dials, the sizes of an old and a new ReplicaSet, and keeps between
  a ceiling and a floor.
pods:
  - {image: "web:broken", ready: false}
  - {image: "web:2", startAfter: 10s}
steps:
  - note: >
      Three pods of web:1. In a rollout there may be one pod too many (maxSurge), and none too few (maxUnavailable).
    apply:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 3
        strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec: {containers: [{name: main, image: "web:1"}]}

  - note: >
      So the ceiling is four pods asked for, and the floor is three that are ready. From here on we check both after
      every single change.
    code: ../../packages/workloads/src/rolling-update.ts#corridorOf
    always:
      - cel: "objects('ReplicaSet').map(set, set.spec.replicas).sum() <= 4"
      - {kind: Pod, where: {status: {conditions: [{type: Ready, status: "True"}]}}, count: {min: 3}}

  - note: We change the image to web:2, which takes ten seconds to start.
    predict: What comes first, a new pod or the end of an old one? How long will the whole rollout take?
    patch: {kind: Deployment, name: web, strategic: {spec: {template: {spec: {containers: [{name: main, image: "web:2"}]}}}}}

  - note: >
      A new ReplicaSet has one pod, and now both limits are reached. Nothing can move until that pod is ready.
      We give it its ten seconds.
    advance: 10s

  - note: >
      A fourth ready pod let an old one go, and that made room for the next new one. Two more such rounds make thirty
      seconds in all. No plan is stored anywhere: each time, the controller works out one step from what it sees.
    code: ../../packages/workloads/src/rolling-update.ts#rollOn
    expect: {kind: Pod, count: 3, match: {spec: {containers: [{image: "web:2"}]}}, within: 20s}

  - note: It is Friday afternoon, and we ship web:broken, which never becomes ready.
    patch: {kind: Deployment, name: web, strategic: {spec: {template: {spec: {containers: [{name: main, image: "web:broken"}]}}}}}
  - note: We go home. A quarter of an hour passes.
    predict: How many good pods are left by then? Does the Deployment roll back?
    advance: 15m

  - note: >
      All three. One broken pod holds the only spare place, so the rollout is stuck, and users notice nothing.
      After ten minutes the Deployment reported that it makes no progress. It never rolls back by itself.
    expect:
      - {kind: Pod, where: {spec: {containers: [{image: "web:2"}]}}, count: 3}
      - {kind: Deployment, match: {status: {conditions: [{type: Progressing, reason: ProgressDeadlineExceeded}]}}}

  - note: We set the image back to web:2.
    predict: There are three ReplicaSets by now. Will there be a fourth?
    patch: {kind: Deployment, name: web, strategic: {spec: {template: {spec: {containers: [{name: main, image: "web:2"}]}}}}}
  - note: >
      No. The one with that template is still there, and becomes the current one again. A rollback is only a rollout
      to a template that has been seen before.
    expect:
      - {kind: ReplicaSet, count: 3}
      - {kind: Pod, count: 3, match: {spec: {containers: [{image: "web:2"}]}}}
