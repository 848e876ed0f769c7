name: a pod can be Running and not Ready
description: "ready: false stands for a readiness probe that fails. Nothing restarts the container."
pods:
  - {image: "broken:*", ready: false}
steps:
  - apply:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 2
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec:
            containers: [{name: app, image: "broken:1"}]
  - advance: 365d
  - note: The year took no time, because nothing was due in it.
    expect:
      - {kind: Pod, match: {status: {phase: Running, containerStatuses: [{ready: false, restartCount: 0}]}}}
      - kind: Pod
        match:
          status:
            conditions:
              - {type: Ready, status: "False", reason: ContainersNotReady, message: "containers with unready status: [app]"}
      - {kind: Deployment, match: {status: {availableReplicas: 0, unavailableReplicas: 2}}}
