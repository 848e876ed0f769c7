name: a pod waits until there is a node
description: The scheduler says why in a condition and an Event, and binds the pod when a node joins.
clusters:
  main: {nodes: 0}
steps:
  - apply:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers: [{name: app, image: "web:1"}]
  - expect:
      - kind: Pod
        match:
          status:
            phase: Pending
            conditions: [{type: PodScheduled, reason: Unschedulable, message: no nodes available to schedule pods}]
      - {kind: Event, match: {type: Warning, reason: FailedScheduling, message: no nodes available to schedule pods}}
  - note: Any Node object comes up as a machine.
    apply:
      apiVersion: v1
      kind: Node
      metadata: {name: spare}
  - expect:
      - {kind: Pod, name: web, match: {spec: {nodeName: spare}}}
      - {kind: Event, where: {reason: Scheduled}, match: {message: Successfully assigned default/web to spare}}
