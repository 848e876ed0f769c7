name: a NoExecute taint evicts the pods that are already there
description: A pod without a toleration goes at once, and one with tolerationSeconds when they are up.
clusters:
  main: {nodes: 1}
steps:
  - apply:
      - apiVersion: v1
        kind: Pod
        metadata: {name: plain}
        spec:
          containers: [{name: app, image: "web:1"}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: patient}
        spec:
          tolerations: [{key: repair, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]
          containers: [{name: app, image: "web:1"}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: immune}
        spec:
          tolerations: [{key: repair, operator: Exists}]
          containers: [{name: app, image: "web:1"}]
  - expect: {kind: Pod, count: 3, match: {spec: {nodeName: node-1}}}
  - patch: {kind: Node, name: node-1, merge: {spec: {taints: [{key: repair, effect: NoExecute}]}}}
  - expect:
      - {kind: Pod, names: [patient, immune]}
      - kind: Event
        where: {reason: TaintManagerEviction}
        match: {message: Marking for deletion Pod default/plain, source: {component: taint-eviction-controller}}
  - advance: 59s
  - expect: {kind: Pod, names: [patient, immune]}
  - advance: 1s
  - expect: {kind: Pod, names: [immune]}
  - note: Each evicted pod was marked first, so that a Job can tell this from a failure of its own.
    expect:
      kind: Pod
      changes: delete
      count: 2
      match: {status: {conditions: [{type: DisruptionTarget, status: "True", reason: DeletionByTaintManager}]}}
