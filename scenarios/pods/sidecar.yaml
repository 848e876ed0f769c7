name: a sidecar starts first and does not keep a pod from finishing
description: An init container that restarts Always runs beside the others, and counts towards the pod's readiness.
pods:
  - {image: "proxy:*", ready: false}
steps:
  - apply:
      apiVersion: v1
      kind: Pod
      metadata: {name: task}
      spec:
        restartPolicy: Never
        initContainers: [{name: proxy, image: "proxy:1", restartPolicy: Always}]
        containers: [{name: app, image: "web:1"}]
  - expect: {kind: Pod, match: {status: {phase: Running, conditions: [{type: Ready, message: "containers with unready status: [proxy]"}]}}}
  - advance: 10s
  - note: The sidecar is stopped when the task has ended.
    expect: {kind: Pod, match: {status: {phase: Succeeded, initContainerStatuses: [{state: {terminated: {}}}]}}}
