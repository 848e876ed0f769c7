name: two pods cannot have the same port of a node
description: Ports clash when their number, protocol and address agree. No address means all of them.
clusters:
  main: {nodes: 1}
steps:
  - apply:
      - apiVersion: v1
        kind: Pod
        metadata: {name: inner}
        spec:
          containers: [{name: app, image: "web:1", ports: [{containerPort: 53, hostPort: 53, hostIP: 10.0.0.1}]}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: outer}
        spec:
          containers: [{name: app, image: "web:1", ports: [{containerPort: 53, hostPort: 53, hostIP: 10.0.0.2}]}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: udp}
        spec:
          containers: [{name: app, image: "web:1", ports: [{containerPort: 53, hostPort: 53, protocol: UDP}]}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: everywhere}
        spec:
          containers: [{name: app, image: "web:1", ports: [{containerPort: 53, hostPort: 53}]}]
  - note: Another address or protocol is another port.
    expect:
      - {kind: Pod, name: outer, match: {spec: {nodeName: node-1}}}
      - {kind: Pod, name: udp, match: {spec: {nodeName: node-1}}}
      - kind: Pod
        name: everywhere
        match:
          status:
            conditions:
              - type: PodScheduled
                status: "False"
                reason: Unschedulable
                message: >-
                  0/1 nodes are available: 1 node(s) didn't have free ports for the requested pod ports.
                  no new claims to deallocate, preemption:
                  0/1 nodes are available: 1 No preemption victims found for incoming pod.
