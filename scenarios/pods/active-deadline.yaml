name: a pod that outlives its deadline fails
description: The kubelet enforces activeDeadlineSeconds, whatever the restart policy.
steps:
  - apply:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        activeDeadlineSeconds: 60
        containers: [{name: app, image: "web:1"}]
  - advance: 59s
  - expect: {kind: Pod, match: {status: {phase: Running}}}
  - advance: 1s
  - note: The pod is stopped and left for someone to look at.
    expect: {kind: Pod, match: {status: {phase: Failed, reason: DeadlineExceeded}}}
