name: scaling down takes Pending pods first, then those that are not ready
description: A ReplicaSet gives up the pods whose loss is felt least. With no nodes, the steps play the kubelet.
clusters: {main: {nodes: 0}}
steps:
  - create:
      apiVersion: v1
      kind: Pod
      metadata: {name: "pod-${i}", labels: {app: web}}
      spec: {containers: [{name: main, image: "web:1"}]}
    repeat: 3
  - note: pod-0 is ready, pod-1 stays Pending, and pod-2 runs without being ready.
    patch: {kind: Pod, name: pod-0, subresource: status, merge: {status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}}
  - patch: {kind: Pod, name: pod-2, subresource: status, merge: {status: {phase: Running}}}
  - apply: ./web.yaml
  - scale: {kind: ReplicaSet, name: web, replicas: 2}
  - expect: {kind: Pod, names: [pod-0, pod-2]}
  - scale: {kind: ReplicaSet, name: web, replicas: 1}
  - expect: {kind: Pod, names: [pod-0]}
---
name: among equal pods the lowest deletion cost goes first
description: The annotation pod-deletion-cost lets an application say which of its pods it would rather keep.
steps:
  - create:
      apiVersion: v1
      kind: Pod
      metadata: {name: "pod-${i}", labels: {app: web}}
      spec: {containers: [{name: main, image: "web:1"}]}
    repeat: 3
  - patch: {kind: Pod, name: pod-0, merge: {metadata: {annotations: {controller.kubernetes.io/pod-deletion-cost: "100"}}}}
  - note: A pod without the annotation costs 0, so a negative cost volunteers.
    patch: {kind: Pod, name: pod-1, merge: {metadata: {annotations: {controller.kubernetes.io/pod-deletion-cost: "-5"}}}}
  - apply: ./web.yaml
  - scale: {kind: ReplicaSet, name: web, replicas: 2}
  - expect: {kind: Pod, names: [pod-0, pod-2]}
  - scale: {kind: ReplicaSet, name: web, replicas: 1}
  - expect: {kind: Pod, names: [pod-0]}
---
name: scaling down takes the pods that have been ready for less time
description: When nothing else tells pods apart, the proven ones stay.
steps:
  - apply: ./web.yaml
  - patch: {kind: Pod, merge: {metadata: {labels: {age: veteran}}}}
  - advance: 1h
  - scale: {kind: ReplicaSet, name: web, replicas: 6}
  - note: Ages are compared by their power of two, and an hour is many of those from a minute.
    advance: 1m
  - scale: {kind: ReplicaSet, name: web, replicas: 3}
  - expect: {kind: Pod, count: 3, match: {metadata: {labels: {age: veteran}}}}
