name: the pods of a deleted node are removed and replaced
description: For 40 seconds the node may still come back. Then its pods are failed and deleted.
clusters:
  main: {nodes: 2}
steps:
  - apply:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 2
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec:
            containers: [{name: app, image: "web:1"}]
  - delete: {kind: Node, name: node-1}
  - advance: 39s
  - note: The Deployment still counts a pod that is nowhere.
    expect: {kind: Pod, where: {spec: {nodeName: node-1}}, count: 1}
  - advance: 1s
  - expect:
      - {kind: Pod, count: 2, match: {spec: {nodeName: node-2}, status: {phase: Running}}}
      - kind: Pod
        changes: delete
        count: 1
        match: {status: {phase: Failed, conditions: [{type: DisruptionTarget, reason: DeletionByPodGC}]}}
