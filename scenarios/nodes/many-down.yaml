name: when all nodes are down, no pod is evicted
description: It is likelier that the control plane is cut off than that every machine has failed.
clusters:
  main: {nodes: 2}
steps:
  - apply: workloads.yaml
  - fault: {nodeDown: node-2}
  - advance: 1m
  - fault: {nodeDown: node-1}
  - advance: 24h
  - expect:
      - {kind: Node, count: 2, cel: "self.spec.taints.map(t, t.effect) == ['NoSchedule']"}
      - {kind: Pod, count: 6, match: {metadata: {deletionTimestamp: null}, status: {conditions: [{type: Ready, status: "False"}]}}}
  - note: With one node back, the five minutes of the other begin anew.
    heal: {nodeDown: node-1}
  - advance: 299s
  - expect: {kind: Pod, count: 6}
  - advance: 1s
  - expect: {kind: Deployment, match: {status: {readyReplicas: 2}}}
---
name: nodes that fail together are tainted ten seconds apart
clusters:
  main: {nodes: 3}
steps:
  - fault: {nodeDown: node-1}
  - fault: {nodeDown: node-2}
  - advance: 59s
  - expect: {kind: Node, where: {spec: {taints: [{effect: NoExecute}]}}, count: 1}
  - advance: 1s
  - expect: {kind: Node, where: {spec: {taints: [{effect: NoExecute}]}}, count: 2}
---
name: evictions stop in a small zone that has lost most of its nodes, but not in one that has lost all
clusters:
  main: {nodes: 4}
steps:
  - fault: {nodeDown: node-1}
  - fault: {nodeDown: node-2}
  - fault: {nodeDown: node-3}
  - advance: 1h
  - expect:
      - {kind: Node, where: {spec: {taints: [{effect: NoSchedule}]}}, count: 3}
      - {kind: Node, where: {spec: {taints: [{effect: NoExecute}]}}, count: 0}
  - patch: {kind: Node, name: node-4, merge: {metadata: {labels: {topology.kubernetes.io/zone: b}}}}
  - advance: 20s
  - expect: {kind: Node, where: {spec: {taints: [{effect: NoExecute}]}}, count: 3}
---
name: a fault concerns the node of one cluster
clusters:
  east: {nodes: 1}
  west: {nodes: 1}
steps:
  - fault: {nodeDown: node-1}
  - {cluster: west, fault: {nodeDown: node-1}}
  - advance: 1m
  - {cluster: east, heal: {nodeDown: node-1}}
  - expect:
      - {cluster: east, kind: Node, match: {status: {conditions: [{type: Ready, status: "True"}]}}}
      - {cluster: west, kind: Node, match: {status: {conditions: [{type: Ready, status: Unknown}]}}}
