name: a deleted pod that never got a node is failed
description: No kubelet will say how it ended, and whoever holds it with a finalizer, such as a Job, is waiting to know.
clusters:
  main: {nodes: 0}
steps:
  - apply:
      apiVersion: v1
      kind: Pod
      metadata: {name: task, finalizers: [example.com/hold]}
      spec:
        containers: [{name: app, image: "task:1"}]
  - delete: {kind: Pod, name: task}
  - note: This is no disruption, so the pod gets no such condition.
    expect:
      - {kind: Pod, within: 30s, match: {status: {phase: Failed}}}
      - {kind: Pod, where: {status: {conditions: [{type: DisruptionTarget}]}}, count: 0}
