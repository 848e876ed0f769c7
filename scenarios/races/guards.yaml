# Races that Kubernetes guards against. Before a step that cannot be undone, its controllers do not trust their caches.
name: a namespace outlives content that its controller's cache lacks
steps:
  - apply: {apiVersion: v1, kind: Namespace, metadata: {name: team}}
  - fault: {lag: {controller: lifecycle.namespace-deletion, kind: Secret, by: 10s}}
  - apply: {apiVersion: v1, kind: Secret, metadata: {name: token, namespace: team}}
  - delete: {kind: Namespace, name: team}
  - expect: {kind: Namespace, name: team, match: {status: {phase: Terminating}}}
  - expect:
      - {kind: Namespace, name: team, count: 0, within: 1m}
      - {kind: Secret, namespace: team, count: 0, within: 1m}
---
name: a pod that the cache lacks still goes before the rest of its namespace
steps:
  - apply:
      - {apiVersion: v1, kind: Namespace, metadata: {name: team}}
      - {apiVersion: v1, kind: Secret, metadata: {name: token, namespace: team}}
  - fault: {lag: {controller: lifecycle.namespace-deletion, kind: Pod, by: 10s}}
  - apply: {apiVersion: v1, kind: Pod, metadata: {name: app, namespace: team}, spec: {containers: [{name: app, image: app}]}}
  - always: {cel: "size(objects('Pod')) <= size(objects('Secret'))"}
  - delete: {kind: Namespace, name: team}
  - expect: {kind: Namespace, name: team, count: 0, within: 1m}
---
name: a claim is protected by a pod that the cache lacks
steps:
  - fault: {lag: {controller: lifecycle.storage-protection, kind: Pod, by: 10s}}
  - apply:
      - apiVersion: v1
        kind: PersistentVolumeClaim
        metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
      - apiVersion: v1
        kind: Pod
        metadata: {name: db}
        spec:
          containers: [{name: db, image: db}]
          volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
  - delete: {kind: PersistentVolumeClaim, name: data}
  - expect: {kind: PersistentVolumeClaim, count: 1}
  - delete: {kind: Pod, name: db}
  - expect: {kind: PersistentVolumeClaim, count: 0, within: 10s}
---
name: a Job whose time to live is raised at the last moment is kept
steps:
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: work}
      spec:
        ttlSecondsAfterFinished: 60
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: work}]}}
  - advance: 69s
  - fault: {lag: {controller: job.ttl, kind: Job, by: 10s}}
  - patch: {kind: Job, name: work, merge: {spec: {ttlSecondsAfterFinished: 3600}}}
  - advance: 30m
  - expect: {kind: Job, count: 1}
  - expect: {kind: Job, count: 0, within: 30m}
---
name: a pod is not collected because the cache lacks its node
description: The node seems to be missing for longer than the 40 seconds that a pod is given.
clusters: {main: {nodes: 0}}
steps:
  - always: {kind: Pod, changes: delete, count: 0}
  - fault: {lag: {controller: lifecycle.eviction, kind: Node, by: 50s}}
  - apply:
      - {apiVersion: v1, kind: Node, metadata: {name: new}}
      - {apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {nodeName: new, containers: [{name: app, image: app}]}}
  - advance: 2m
  - expect: {kind: Pod, match: {status: {phase: Running}}}
---
name: a taint whose answer is lost still uses up its zone's turn
steps:
  - fault: {nodeDown: node-1}
  - fault: {nodeDown: node-2}
  - note: Each node first gets its status and its NoSchedule taint.
    fault: {api: {controller: lifecycle.node, kind: Node, after: 4, times: 1, committed: true}}
  - advance: 59s
  - expect: {kind: Node, where: {spec: {taints: [{effect: NoExecute}]}}, count: 1}
  - advance: 1s
  - expect: {kind: Node, where: {spec: {taints: [{effect: NoExecute}]}}, count: 2}
---
name: nodes that fail together are judged together, though the status of one is written late
clusters: {main: {nodes: 4}}
steps:
  - always: {kind: Node, where: {spec: {taints: [{effect: NoExecute}]}}, count: 0}
  - fault: {nodeDown: node-1}
  - fault: {nodeDown: node-2}
  - fault: {nodeDown: node-3}
  - fault: {api: {controller: lifecycle.node, kind: Node, error: InternalError, times: 1}}
  - advance: 1h
  - expect: {kind: Node, where: {spec: {taints: [{effect: NoSchedule}]}}, count: 3}
---
name: a retention policy reaches a claim that the cache shows late
steps:
  - fault: {lag: {controller: statefulset, kind: PersistentVolumeClaim, by: 10s}}
  - apply: ../statefulsets/web.yaml
  - patch: {kind: StatefulSet, name: web, merge: {spec: {persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}}}}
  - expect: {kind: PersistentVolumeClaim, count: 3, match: {metadata: {ownerReferences: [{kind: StatefulSet}]}}, within: 10s}
---
name: a pod whose finalizer could not be removed is not counted twice
pods: [{image: work, runFor: 1h}]
steps:
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: work}
      spec:
        activeDeadlineSeconds: 60
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: work}]}}
  - fault: {lag: {controller: job, kind: Pod, by: 5s}}
  - fault: {api: {controller: job, verb: patch, kind: Pod, error: InternalError, times: 1}}
  - advance: 2m
  - expect: {kind: Job, match: {status: {failed: 1, conditions: [{type: Failed, status: "True"}]}}}
---
name: a Job that has ended is left alone while the cache still shows it running
description: Its pod is deleted meanwhile, so by the cache alone the Job would have one to replace.
steps:
  - always: {kind: Pod, changes: create, count: {max: 1}}
  - apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: work}
      spec:
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: work}]}}
  - fault: {lag: {controller: job, kind: Job, by: 30s}}
  - advance: 10s
  - expect: {kind: Job, match: {status: {conditions: [{type: Complete, status: "True"}]}}}
  - delete: {kind: Pod}
  - advance: 2m
  - expect: {kind: Pod, count: 0}
