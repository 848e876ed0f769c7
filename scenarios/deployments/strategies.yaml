name: a rolling update keeps within surge and unavailable
description: With 10 replicas, 25% is a surge of 3 (rounded up) and 2 unavailable (rounded down).
pods: [{image: "nginx:2", startAfter: 10s}]
steps:
  - apply: ./web.yaml
  - scale: {kind: Deployment, name: web, replicas: 10}
  - note: Terminating pods are not counted against the surge.
    always:
      - {kind: Pod, where: {metadata: {deletionTimestamp: null}}, count: {max: 13}}
      - {kind: Pod, where: {metadata: {deletionTimestamp: null}, status: {phase: Running}}, count: {min: 8}}
  - patch: {kind: Deployment, name: web, strategic: {spec: {template: {spec: {containers: [{name: nginx, image: "nginx:2"}]}}}}}
  - note: Both bounds are reached, and the rollout rests until new pods are ready.
    expect:
      - {kind: ReplicaSet, name: web-64c966cf88, match: {spec: {replicas: 8}}}
      - {kind: Deployment, match: {status: {replicas: 13, updatedReplicas: 5, availableReplicas: 8}}}
  - advance: 20s
  - expect:
      - {kind: Pod, count: 10, match: {spec: {containers: [{image: "nginx:2"}]}}}
      - {kind: Deployment, match: {status: {conditions: [{type: Progressing, reason: NewReplicaSetAvailable}]}}}
---
name: minReadySeconds sets the pace of a rollout
description: With 3 replicas no pod may be unavailable, so an old pod goes only when a new one has proved itself.
steps:
  - apply: ./web.yaml
  - advance: 1h
  - always: {kind: Deployment, match: {status: {conditions: [{type: Available, status: "True"}]}}}
  - patch:
      kind: Deployment
      name: web
      strategic: {spec: {minReadySeconds: 60, template: {spec: {containers: [{name: nginx, image: "nginx:2"}]}}}}
  - note: One pod a minute.
    advance: 179s
  - expect: {kind: ReplicaSet, name: web-64c966cf88, match: {spec: {replicas: 1}}}
  - advance: 1s
  - expect:
      - {kind: Event, where: {message: Scaled down replica set web-64c966cf88 from 1 to 0}}
      - {kind: Event, where: {reason: ScalingReplicaSet}, count: 7}
---
name: without surge a rollout removes a pod before it adds one
description: 10% of 3 rounds down to none. With no surge either nothing could move, so one pod may be unavailable.
pods: [{image: "nginx:2", startAfter: 10s}]
steps:
  - apply: ./web.yaml
  - always:
      - {kind: Pod, where: {metadata: {deletionTimestamp: null}}, count: {max: 3}}
      - {kind: Pod, where: {metadata: {deletionTimestamp: null}, status: {phase: Running}}, count: {min: 2}}
  - patch:
      kind: Deployment
      name: web
      strategic:
        spec:
          strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 10%}}
          template: {spec: {containers: [{name: nginx, image: "nginx:2"}]}}
  - note: Three pods, one after the other.
    expect: {kind: Deployment, match: {status: {updatedReplicas: 3, availableReplicas: 3}}, within: 30s}
---
name: Recreate waits until the last old pod is gone
description: Two versions never run side by side, at the price of an outage.
steps:
  - apply: ./web.yaml
  - expect: {kind: Pod, count: 3}
  - note: This pod stays Pending and, once deleted, terminating, for as long as it has the finalizer.
    create:
      apiVersion: v1
      kind: Pod
      metadata:
        name: slow
        labels: {app: web, pod-template-hash: 64c966cf88}
        finalizers: [example.com/hold]
      spec: {schedulerName: none, containers: [{name: nginx, image: nginx}]}
  - expect: {kind: Pod, name: slow, match: {metadata: {ownerReferences: [{name: web-64c966cf88}]}}}
  - patch:
      kind: Deployment
      name: web
      merge:
        spec:
          strategy: {type: Recreate, rollingUpdate: null}
          template: {spec: {containers: [{name: nginx, image: "nginx:2"}]}}
  - note: Not for long. A terminating pod without a node is marked Failed after 10s here, and within 20s on a real cluster.
    advance: 5s
  - expect:
      - {kind: Pod, names: [slow]}
      - {kind: ReplicaSet, names: [web-64c966cf88], match: {spec: {replicas: 0}}}
      - {kind: Deployment, match: {status: {conditions: [{type: Available, status: "False"}]}}}
  - patch: {kind: Pod, name: slow, merge: {metadata: {finalizers: null}}}
  - expect: {kind: Pod, count: 3, match: {spec: {containers: [{image: "nginx:2"}]}}}
---
name: scaling during a rollout is shared in proportion
description: New replicas go to both revisions by their size, so that scaling does not bet everything on an unproven one.
clusters: {main: {nodes: 0}}
steps:
  - apply: ./web.yaml
  - scale: {kind: Deployment, name: web, replicas: 10}
  - expect: {kind: Pod, count: 10}
  - note: With no nodes no new pod becomes ready, so the rollout rests at 8 old and 5 new.
    patch: {kind: Deployment, name: web, strategic: {spec: {template: {spec: {containers: [{name: nginx, image: "nginx:2"}]}}}}}
  - expect: {kind: Deployment, match: {status: {replicas: 13, updatedReplicas: 5}}}
  - note: 20 replicas and a surge of 5 make 25, which is shared as 8 to 5.
    scale: {kind: Deployment, name: web, replicas: 20}
  - expect:
      - {kind: ReplicaSet, name: web-64c966cf88, match: {spec: {replicas: 15}}}
      - {kind: ReplicaSet, selector: pod-template-hash!=64c966cf88, match: {spec: {replicas: 10}}}
