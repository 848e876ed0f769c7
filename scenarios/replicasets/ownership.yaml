name: a ReplicaSet adopts a matching pod that has no controller
description: Labels decide what a ReplicaSet owns. It does not matter who made the pod, or what runs in it.
steps:
  - create:
      apiVersion: v1
      kind: Pod
      metadata: {name: stray, labels: {app: web}}
      spec: {containers: [{name: main, image: "other:1"}]}
  - apply: ./web.yaml
  - note: The stray matches the selector but lacks the template's label `tier`, so it is not fully labelled.
    expect:
      - {kind: Pod, names: [stray, "web-?????", "web-?????"], match: {metadata: {ownerReferences: [{name: web}]}}}
      - {kind: ReplicaSet, match: {status: {replicas: 3, fullyLabeledReplicas: 2}}}
---
name: a relabelled pod is released and replaced
description: Changing a label takes a pod out of service and keeps it for debugging.
steps:
  - apply: ./web.yaml
  - expect: {kind: Pod, count: 3}
  - patch: {kind: Pod, limit: 1, merge: {metadata: {labels: {app: quarantine}}}}
  - expect:
      - {kind: Pod, selector: app=quarantine, count: 1, match: {metadata: {ownerReferences: []}}}
      - {kind: Pod, selector: app=web, count: 3}
  - note: With its label back the pod is adopted again, and then there is one too many.
    patch: {kind: Pod, selector: app=quarantine, merge: {metadata: {labels: {app: web}}}}
  - expect:
      - {kind: Pod, count: 3, match: {metadata: {ownerReferences: [{name: web}]}}}
      - {kind: Event, where: {reason: SuccessfulDelete}, count: 1}
---
name: two ReplicaSets with one selector do not fight
description: A pod has one controller, and every other controller leaves it alone.
steps:
  - apply: ./web.yaml
  - apply:
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata: {name: rival}
      spec:
        replicas: 1
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec: {containers: [{name: main, image: "web:1"}]}
  - expect: {kind: Pod, names: ["web-*", "web-*", "web-*", "rival-*"]}
  - note: Orphans are anyone's. The rival adopts all three, and keeps one pod of its four.
    delete: {kind: ReplicaSet, name: web, cascade: orphan}
  - expect: {kind: Pod, count: 1, match: {metadata: {ownerReferences: [{name: rival}]}}}
---
name: a ReplicationController is a ReplicaSet with a simpler selector
description: The same code runs both. The selector is a plain map, and defaults to the template's labels.
steps:
  - apply:
      apiVersion: v1
      kind: ReplicationController
      metadata: {name: legacy}
      spec:
        replicas: 2
        template:
          metadata: {labels: {app: legacy}}
          spec: {containers: [{name: main, image: "legacy:1"}]}
  - expect:
      - {kind: rc, match: {spec: {selector: {app: legacy}}, status: {replicas: 2}}}
      - {kind: Pod, count: 2, match: {metadata: {ownerReferences: [{kind: ReplicationController, name: legacy}]}}}
      - {kind: Event, where: {reason: SuccessfulCreate}, count: 2, match: {source: {component: replication-controller}}}
  - note: It releases and replaces in the same way.
    patch: {kind: Pod, limit: 1, merge: {metadata: {labels: {app: retired}}}}
  - expect: {kind: Pod, selector: app=legacy, count: 2}
  - scale: {kind: rc, name: legacy, replicas: 0}
  - expect: {kind: Pod, count: 1, match: {metadata: {labels: {app: retired}, ownerReferences: []}}}
