name: the requests on a node never add up to more than it has
description: The scheduler counts what pods request, not what they use. A node has 64 CPUs.
clusters:
  main: {nodes: 1}
steps:
  - apply:
      - apiVersion: v1
        kind: Pod
        metadata: {name: first}
        spec:
          containers: [{name: app, image: "web:1", resources: {requests: {cpu: 40}}}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: second}
        spec:
          containers: [{name: app, image: "web:1", resources: {requests: {cpu: 40}}}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: small}
        spec:
          containers: [{name: app, image: "web:1", resources: {requests: {cpu: 500m}}}]
  - note: A smaller pod passes the one that waits.
    expect:
      - {kind: Pod, name: small, match: {spec: {nodeName: node-1}}}
      - kind: Pod
        name: second
        match:
          status:
            conditions:
              - type: PodScheduled
                status: "False"
                reason: Unschedulable
                message: >-
                  0/1 nodes are available: 1 Insufficient cpu.
                  no new claims to deallocate, preemption:
                  0/1 nodes are available: 1 No preemption victims found for incoming pod.
  - apply:
      apiVersion: v1
      kind: Pod
      metadata: {name: slow-starter}
      spec:
        initContainers: [{name: warm, image: "warm:1", resources: {requests: {cpu: 65}}}]
        containers: [{name: app, image: "web:1"}]
  - note: Init containers run one at a time, so the largest counts, for as long as the pod lives.
    expect:
      - kind: Pod
        name: slow-starter
        match:
          status:
            conditions:
              - type: PodScheduled
                status: "False"
                reason: Unschedulable
                message: >-
                  0/1 nodes are available: 1 Insufficient cpu.
                  no new claims to deallocate, preemption:
                  0/1 nodes are available: 1 Preemption is not helpful for scheduling.
  - note: A pod that has finished holds nothing.
    patch: {kind: Pod, name: first, subresource: status, merge: {status: {phase: Succeeded}}}
  - expect: {kind: Pod, name: second, match: {spec: {nodeName: node-1}}}
