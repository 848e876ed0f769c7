name: a silent node turns NotReady after 50 seconds, and loses its pods five minutes later
clusters:
  main: {nodes: 2}
steps:
  - apply: workloads.yaml
  - fault: {nodeDown: node-2}
  - advance: 49s
  - expect: {kind: Node, count: 2, match: {spec: {taints: null}, status: {conditions: [{type: Ready, status: "True"}]}}}
  - advance: 1s
  - expect:
      - kind: Node
        name: node-2
        match:
          spec:
            taints:
              - {key: node.kubernetes.io/unreachable, effect: NoSchedule}
              - {key: node.kubernetes.io/unreachable, effect: NoExecute}
          status:
            conditions:
              - {type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
              - {type: MemoryPressure, status: Unknown, reason: NodeStatusUnknown}
      - kind: Pod
        where: {spec: {nodeName: node-2}}
        count: 3
        match: {status: {phase: Running, conditions: [{type: Ready, status: "False"}, {type: ContainersReady, status: "True"}]}}
      - {kind: Event, where: {reason: NodeNotReady, message: "Node node-2 status is now: NodeNotReady"}, count: 1}
      - {kind: Event, where: {reason: NodeNotReady, type: Warning, source: {component: node-controller}}, count: 3}
  - advance: 299s
  - expect: {kind: Pod, count: 6, match: {metadata: {deletionTimestamp: null}}}
  - advance: 1s
  - note: The ReplicaSet replaces its pod. The StatefulSet cannot know that its own has stopped, and the DaemonSet's is not evicted.
    expect:
      - kind: Pod
        where: {metadata: {deletionGracePeriodSeconds: 30}}
        count: 2
        match: {status: {conditions: [{type: DisruptionTarget, status: "True", reason: DeletionByTaintManager}]}}
      - {kind: Pod, selector: app=web, where: {spec: {nodeName: node-1}}, count: 2}
      - {kind: Pod, selector: app=db, changes: create, count: 2}
      - {kind: Pod, selector: app=agent, count: 2, match: {metadata: {deletionTimestamp: null}}}
  - advance: 8760h
  - expect: {kind: Pod, count: 7}
  - heal: {nodeDown: node-2}
  - expect:
      - {kind: Node, count: 2, match: {spec: {taints: null}, status: {conditions: [{type: Ready, status: "True", reason: KubeletReady}]}}}
      - {kind: Pod, count: 6, match: {metadata: {deletionTimestamp: null}, status: {conditions: [{type: Ready, status: "True"}]}}}
      - {kind: Pod, selector: app=db, changes: create, count: 3}
---
name: a node that is back in time loses nothing, even if the kubelets were restarted meanwhile
clusters:
  main: {nodes: 2}
steps:
  - apply: workloads.yaml
  - fault: {nodeDown: node-2}
  - advance: 349s
  - fault: {crash: {controller: lifecycle.kubelet, down: 1ms}}
  - heal: {nodeDown: node-2}
  - advance: 1h
  - expect:
      - {kind: Pod, count: 6, match: {status: {conditions: [{type: Ready, status: "True"}]}}}
      - {kind: Pod, changes: create, count: 6}
---
name: on a silent node no pod starts, finishes or goes
clusters:
  main: {nodes: 1}
steps:
  - apply:
      - {apiVersion: v1, kind: Pod, metadata: {name: task}, spec: {restartPolicy: Never, containers: [{name: app, image: task}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: old}, spec: {containers: [{name: app, image: web}]}}
  - fault: {nodeDown: node-1}
  - delete: {kind: Pod, name: old}
  - apply: {apiVersion: v1, kind: Pod, metadata: {name: new}, spec: {containers: [{name: app, image: web}]}}
  - advance: 30s
  - expect:
      - {kind: Pod, name: task, match: {status: {phase: Running}}}
      - {kind: Pod, name: old, count: 1}
      - {kind: Pod, name: new, match: {spec: {nodeName: node-1}, status: {phase: Pending}}}
  - heal: all
  - advance: 1m
  - expect:
      - {kind: Pod, name: task, match: {status: {phase: Succeeded}}}
      - {kind: Pod, name: old, count: 0}
      - {kind: Pod, name: new, match: {status: {phase: Running}}}
      - {kind: Event, where: {reason: NodeNotReady}, count: 0}
---
name: a pod's own toleration decides how long it stays
clusters:
  main: {nodes: 2}
steps:
  - apply:
      apiVersion: v1
      kind: Pod
      metadata: {name: hasty}
      spec:
        nodeName: node-2
        tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 20}]
        containers: [{name: app, image: web}]
  - fault: {nodeDown: node-2}
  - advance: 69s
  - expect: {kind: Pod, match: {metadata: {deletionTimestamp: null}}}
  - advance: 1s
  - expect: {kind: Pod, match: {metadata: {deletionGracePeriodSeconds: 30}}}
---
name: deleting the Node frees a StatefulSet's pod
clusters:
  main: {nodes: 2}
steps:
  - apply: workloads.yaml
  - fault: {nodeDown: node-2}
  - advance: 1h
  - delete: {kind: Node, name: node-2}
  - advance: 40s
  - expect: {kind: Pod, selector: app=db, count: 2, match: {spec: {nodeName: node-1}, status: {phase: Running}}}
  - note: The machine is still silent, so a new Node of its name never reports.
    apply: {apiVersion: v1, kind: Node, metadata: {name: node-2}}
  - advance: 60s
  - expect: {kind: Node, name: node-2, match: {status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusNeverUpdated}]}}}
  - heal: all
  - expect: {kind: DaemonSet, match: {status: {numberReady: 2}}}
---
name: the out-of-service taint frees a StatefulSet's pod
clusters:
  main: {nodes: 2}
steps:
  - apply: workloads.yaml
  - fault: {nodeDown: node-2}
  - advance: 1m
  - patch:
      kind: Node
      name: node-2
      json: [{op: add, path: /spec/taints/-, value: {key: node.kubernetes.io/out-of-service, value: nodeshutdown, effect: NoExecute}}]
  - advance: 10s
  - expect:
      - {kind: Pod, where: {spec: {nodeName: node-2}}, count: 0}
      - {kind: StatefulSet, match: {status: {readyReplicas: 2}}}
---
name: a node controller that learns late of a node's return leaves its pods ready
clusters:
  main: {nodes: 2}
steps:
  - apply: workloads.yaml
  - fault: {nodeDown: node-2}
  - advance: 1m
  - fault: {lag: {controller: lifecycle.node, kind: Node, by: 30s}}
  - heal: {nodeDown: node-2}
  - expect: {kind: Pod, count: 6, match: {status: {conditions: [{type: Ready, status: "True"}]}}}
