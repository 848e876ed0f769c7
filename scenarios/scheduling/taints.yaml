name: a NoSchedule taint keeps out the pods that do not tolerate it
description: A toleration must agree with the taint in key, value and effect. It can be added to a waiting pod.
clusters:
  main: {nodes: 1}
steps:
  - patch: {kind: Node, name: node-1, merge: {spec: {taints: [{key: team, value: ml, effect: NoSchedule}]}}}
  - apply:
      - apiVersion: v1
        kind: Pod
        metadata: {name: trainer}
        spec:
          tolerations: [{key: team, value: ml, effect: NoSchedule}]
          containers: [{name: app, image: "web:1"}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: shop}
        spec:
          tolerations: [{key: team, value: web, effect: NoSchedule}]
          containers: [{name: app, image: "web:1"}]
  - expect:
      - {kind: Pod, name: trainer, match: {spec: {nodeName: node-1}}}
      - kind: Pod
        name: shop
        match:
          status:
            conditions:
              - type: PodScheduled
                status: "False"
                reason: Unschedulable
                message: >-
                  0/1 nodes are available: 1 node(s) had untolerated taint(s).
                  no new claims to deallocate, preemption:
                  0/1 nodes are available: 1 Preemption is not helpful for scheduling.
  - note: Exists tolerates any value.
    patch: {kind: Pod, name: shop, json: [{op: add, path: /spec/tolerations/-, value: {key: team, operator: Exists}}]}
  - expect: {kind: Pod, name: shop, match: {spec: {nodeName: node-1}}}
