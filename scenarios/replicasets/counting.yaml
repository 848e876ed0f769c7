name: a ReplicaSet follows its scale
description: The controller compares the pods that it wants with those that it sees, and makes up the difference.
steps:
  - apply: ./web.yaml
  - expect:
      - kind: Pod
        names: ["web-?????", "web-?????", "web-?????"]
        match:
          metadata:
            generateName: web-
            ownerReferences: [{kind: ReplicaSet, name: web, controller: true, blockOwnerDeletion: true}]
      - kind: Event
        where: {reason: SuccessfulCreate}
        count: 3
        match: {type: Normal, source: {component: replicaset-controller}}
  - scale: {kind: ReplicaSet, name: web, replicas: 0}
  - note: A count of zero is left out of the status, except for `replicas` itself.
    expect:
      - {kind: Pod, count: 0}
      - {kind: ReplicaSet, match: {status: {replicas: 0, fullyLabeledReplicas: null, observedGeneration: 2}}}
      - {kind: Event, where: {reason: SuccessfulDelete}, count: 3}
---
name: a deleted pod is replaced from the present template
description: A ReplicaSet counts pods and never looks inside them, so a new template reaches only the pods made later.
steps:
  - apply: ./web.yaml
  - expect: {kind: Pod, count: 3}
  - patch: {kind: ReplicaSet, name: web, merge: {spec: {template: {spec: {containers: [{name: main, image: "web:2"}]}}}}}
  - expect: {kind: Pod, count: 3, match: {spec: {containers: [{image: "web:1"}]}}}
  - delete: {kind: Pod, selector: app=web, limit: 1}
  - expect:
      - {kind: Pod, where: {spec: {containers: [{image: "web:1"}]}}, count: 2}
      - {kind: Pod, where: {spec: {containers: [{image: "web:2"}]}}, count: 1}
---
name: failed and terminating pods do not count
description: Only active pods count. The others are replaced at once, and left where they are.
clusters: {main: {nodes: 0}}
steps:
  - apply: ./web.yaml
  - expect: {kind: Pod, count: 3}
  - note: A finalizer keeps this pod terminating.
    patch: {kind: Pod, limit: 1, merge: {metadata: {labels: {slow: "yes"}, finalizers: [example.com/hold]}}}
  - delete: {kind: Pod, selector: slow}
  - expect: {kind: Pod, count: 4}
  - patch: {kind: Pod, selector: "!slow", limit: 1, subresource: status, merge: {status: {phase: Failed}}}
  - expect:
      - {kind: Pod, count: 5}
      - {kind: ReplicaSet, match: {status: {replicas: 3}}}
  - patch: {kind: Pod, selector: slow, merge: {metadata: {finalizers: null}}}
  - expect: {kind: Pod, count: 4}
---
name: a ready pod is available after minReadySeconds
description: No event marks the moment at which a pod has been ready for long enough, so the controller sets a timer.
pods: [{image: "web:*", startAfter: 5s}]
steps:
  - apply: ./web.yaml
  - patch: {kind: ReplicaSet, name: web, merge: {spec: {minReadySeconds: 30}}}
  - note: The wait counts from when the pods became ready, at 5s.
    advance: 34s
  - expect: {kind: ReplicaSet, match: {status: {readyReplicas: 3, availableReplicas: null}}}
  - advance: 1s
  - expect: {kind: ReplicaSet, match: {status: {availableReplicas: 3}}}
