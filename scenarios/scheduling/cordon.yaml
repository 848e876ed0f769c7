name: a cordoned node keeps its pods and takes no more
description: kubectl cordon sets spec.unschedulable, and kubectl uncordon clears it.
clusters:
  main: {nodes: 1}
steps:
  - apply:
      apiVersion: v1
      kind: Pod
      metadata: {name: early}
      spec:
        containers: [{name: app, image: "web:1"}]
  - expect: {kind: Pod, name: early, match: {spec: {nodeName: node-1}}}
  - patch: {kind: Node, name: node-1, merge: {spec: {unschedulable: true}}}
  - apply:
      apiVersion: v1
      kind: Pod
      metadata: {name: late}
      spec:
        containers: [{name: app, image: "web:1"}]
  - expect:
      - {kind: Pod, name: early, match: {spec: {nodeName: node-1}}}
      - kind: Pod
        name: late
        match:
          status:
            conditions:
              - type: PodScheduled
                status: "False"
                reason: Unschedulable
                message: >-
                  0/1 nodes are available: 1 node(s) were unschedulable.
                  no new claims to deallocate, preemption:
                  0/1 nodes are available: 1 Preemption is not helpful for scheduling.
  - note: Uncordon.
    patch: {kind: Node, name: node-1, merge: {spec: {unschedulable: null}}}
  - expect: {kind: Pod, name: late, match: {spec: {nodeName: node-1}}}
