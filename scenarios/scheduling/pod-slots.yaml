name: a node takes only as many pods as it has slots
description: A pod that asks for nothing still takes a slot. It is bound as soon as one is free.
clusters:
  main: {nodes: 1}
steps:
  - patch: {kind: Node, subresource: status, merge: {status: {allocatable: {pods: "2"}}}}
  - apply:
      - apiVersion: v1
        kind: Pod
        metadata: {name: first}
        spec:
          containers: [{name: app, image: "web:1"}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: second}
        spec:
          containers: [{name: app, image: "web:1"}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: third}
        spec:
          containers: [{name: app, image: "web:1"}]
  - expect:
      - kind: Pod
        name: third
        match:
          status:
            conditions:
              - type: PodScheduled
                status: "False"
                reason: Unschedulable
                message: >-
                  0/1 nodes are available: 1 Too many pods.
                  no new claims to deallocate, preemption:
                  0/1 nodes are available: 1 No preemption victims found for incoming pod.
  - note: Room appears.
    delete: {kind: Pod, name: first}
  - expect: {kind: Pod, name: third, match: {spec: {nodeName: node-1}}}
