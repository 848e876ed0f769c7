name: a node selector keeps a pod waiting for a node with its labels
description: Labels matter only when the pod is placed. It stays where it is when they change.
steps:
  - apply:
      apiVersion: v1
      kind: Pod
      metadata: {name: db}
      spec:
        nodeSelector: {disk: ssd}
        containers: [{name: app, image: "web:1"}]
  - expect:
      - kind: Pod
        name: db
        match:
          status:
            conditions:
              - type: PodScheduled
                status: "False"
                reason: Unschedulable
                message: >-
                  0/3 nodes are available: 3 node(s) didn't match Pod's node affinity/selector.
                  no new claims to deallocate, preemption:
                  0/3 nodes are available: 3 Preemption is not helpful for scheduling.
  - patch: {kind: Node, name: node-2, merge: {metadata: {labels: {disk: ssd}}}}
  - expect: {kind: Pod, name: db, match: {spec: {nodeName: node-2}}}
  - note: The label goes, and the pod stays.
    patch: {kind: Node, name: node-2, merge: {metadata: {labels: {disk: null}}}}
  - expect: {kind: Pod, name: db, match: {spec: {nodeName: node-2}}}
