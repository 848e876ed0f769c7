name: the waiting pod of highest priority gets the room that appears
description: With preemptionPolicy Never a pod evicts no other, and still goes to the head of the queue.
clusters:
  main: {nodes: 1}
steps:
  - patch: {kind: Node, subresource: status, merge: {status: {allocatable: {pods: "0"}}}}
  - apply:
      - apiVersion: scheduling.k8s.io/v1
        kind: PriorityClass
        metadata: {name: high}
        value: 100
        preemptionPolicy: Never
      - apiVersion: v1
        kind: Pod
        metadata: {name: routine}
        spec:
          containers: [{name: app, image: "web:1"}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: urgent}
        spec:
          priorityClassName: high
          containers: [{name: app, image: "web:1"}]
  - expect:
      - {kind: Pod, name: routine, match: {status: {conditions: [{type: PodScheduled, reason: Unschedulable}]}}}
      - {kind: Pod, name: urgent, match: {status: {conditions: [{type: PodScheduled, reason: Unschedulable}]}}}
  - note: One slot, for the pod that came second.
    patch: {kind: Node, subresource: status, merge: {status: {allocatable: {pods: "1"}}}}
  - expect:
      - {kind: Pod, name: urgent, match: {spec: {nodeName: node-1}}}
      - {kind: Pod, name: routine, match: {status: {conditions: [{type: PodScheduled, reason: Unschedulable}]}}}
