name: each pod has a name, a hostname and a claim of its own
steps:
  - apply: ./web.yaml
  - expect:
      - {kind: ControllerRevision, names: [web-6455bfb9c]}
      - kind: Pod
        name: web-0
        match:
          metadata:
            labels: {statefulset.kubernetes.io/pod-name: web-0, apps.kubernetes.io/pod-index: "0", controller-revision-hash: web-6455bfb9c}
          spec: {hostname: web-0, subdomain: peers, volumes: [{name: data, persistentVolumeClaim: {claimName: data-web-0}}]}
          status: {phase: Running}
  - note: A ready pod that loses the label with its name gets it back.
    patch: {kind: Pod, name: web-0, merge: {metadata: {labels: {statefulset.kubernetes.io/pod-name: null}}}}
  - expect: {kind: Pod, selector: statefulset.kubernetes.io/pod-name=web-0, count: 1}
---
name: OrderedReady starts a pod when the one before it is available
pods: [{image: nginx, startAfter: 10s}]
steps:
  - apply: ./web.yaml
  - patch: {kind: StatefulSet, name: web, merge: {spec: {minReadySeconds: 5}}}
  - advance: 14s
  - expect:
      - {kind: Pod, names: [web-0]}
      - {kind: StatefulSet, match: {status: {readyReplicas: 1, availableReplicas: 0}}}
  - advance: 1s
  - expect: {kind: Pod, names: [web-0, web-1]}
---
name: Parallel does not wait, and ordinals.start moves the range
steps:
  - apply:
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: db}
        spec:
          selector: {matchLabels: {app: db}}
          template:
            metadata: {labels: {app: db}}
            spec: {containers: [{name: main, image: postgres}]}
          podManagementPolicy: Parallel
          replicas: 3
  - expect: {kind: Pod, names: [db-0, db-1, db-2]}
  - patch: {kind: StatefulSet, name: db, merge: {spec: {ordinals: {start: 2}}}}
  - expect: {kind: Pod, names: [db-2, db-3, db-4]}
---
name: a failed pod is replaced under the same name
steps:
  - apply: ./web.yaml
  - remember: {kind: Pod, name: web-0, as: before}
  - patch: {kind: Pod, name: web-0, subresource: status, merge: {status: {phase: Failed}}}
  - expect:
      - {kind: Pod, name: web-0, cel: "self.metadata.uid != before[0].metadata.uid"}
      - {kind: Event, where: {reason: SuccessfulDelete}, match: {message: delete Pod web-0 in StatefulSet web successful}}
