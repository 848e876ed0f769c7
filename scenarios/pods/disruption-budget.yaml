name: a disruption budget allows as many evictions as it has ready pods to spare
description: A percentage counts from the replicas that the Deployment wants, and rounds up.
steps:
  - apply:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          replicas: 3
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec:
              containers: [{name: app, image: "web:1"}]
      - apiVersion: policy/v1
        kind: PodDisruptionBudget
        metadata: {name: web}
        spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
  - expect:
      kind: PodDisruptionBudget
      match:
        status:
          expectedPods: 3
          desiredHealthy: 2
          currentHealthy: 3
          disruptionsAllowed: 1
          conditions: [{type: DisruptionAllowed, status: "True", reason: SufficientPods}]
  - note: New pods that cannot be placed are expected, and are not healthy.
    patch: {kind: Node, merge: {spec: {unschedulable: true}}}
  - scale: {kind: Deployment, name: web, replicas: 5}
  - expect:
      kind: PodDisruptionBudget
      match:
        status:
          expectedPods: 5
          desiredHealthy: 3
          currentHealthy: 3
          disruptionsAllowed: 0
          conditions: [{type: DisruptionAllowed, status: "False", reason: InsufficientPods}]
  - patch: {kind: PodDisruptionBudget, name: web, merge: {spec: {minAvailable: null, maxUnavailable: 3}}}
  - expect: {kind: PodDisruptionBudget, match: {status: {observedGeneration: 2, desiredHealthy: 2, disruptionsAllowed: 1}}}
---
name: a disruption budget that cannot tell how many pods there should be allows nothing
steps:
  - apply:
      - apiVersion: batch/v1
        kind: Job
        metadata: {name: report}
        spec:
          template:
            metadata: {labels: {app: report}}
            spec:
              restartPolicy: Never
              containers: [{name: app, image: "report:1"}]
      - apiVersion: policy/v1
        kind: PodDisruptionBudget
        metadata: {name: report}
        spec: {maxUnavailable: 1, selector: {matchLabels: {app: report}}}
  - expect:
      kind: PodDisruptionBudget
      match:
        status:
          disruptionsAllowed: 0
          conditions: [{reason: SyncFailed, message: jobs.batch does not implement the scale subresource}]
  - note: A plain number needs no scale.
    patch: {kind: PodDisruptionBudget, name: report, merge: {spec: {maxUnavailable: null, minAvailable: 1}}}
  - expect: {kind: PodDisruptionBudget, match: {status: {expectedPods: 1, desiredHealthy: 1}}}
