name: required node affinity needs all of any one term
description: The terms are alternatives. The expressions within a term must all hold.
steps:
  - patch: {kind: Node, name: node-1, merge: {metadata: {labels: {zone: a, generation: "3"}}}}
  - patch: {kind: Node, name: node-3, merge: {metadata: {labels: {zone: b, generation: "5"}}}}
  - apply:
      apiVersion: v1
      kind: Pod
      metadata: {name: picky}
      spec:
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
                - matchExpressions: [{key: zone, operator: In, values: [c]}]
                - matchExpressions:
                    - {key: zone, operator: Exists}
                    - {key: generation, operator: Gt, values: ["4"]}
        containers: [{name: app, image: "web:1"}]
  - note: No node is in zone c, and only node-3 meets both halves of the second term.
    expect: {kind: Pod, name: picky, match: {spec: {nodeName: node-3}}}
  - apply:
      apiVersion: v1
      kind: Pod
      metadata: {name: pinned}
      spec:
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
                - matchFields: [{key: metadata.name, operator: In, values: [node-2]}]
        containers: [{name: app, image: "web:1", resources: {requests: {cpu: 100}}}]
  - note: A pod that names its node, as a DaemonSet's pods do, is tried on no other.
    expect:
      - kind: Pod
        name: pinned
        match:
          status:
            conditions:
              - type: PodScheduled
                status: "False"
                reason: Unschedulable
                message: >-
                  0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn't satisfy plugin(s) [NodeAffinity].
                  no new claims to deallocate, preemption:
                  0/3 nodes are available: 3 Preemption is not helpful for scheduling.
