name: a DaemonSet has one pod on each node, as nodes come and go
description: The controller binds nothing. It pins each pod by node affinity, and the scheduler has one choice.
steps:
  - apply:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: agent}
      spec:
        selector: {matchLabels: {app: agent}}
        template:
          metadata: {labels: {app: agent}}
          spec: {containers: [{name: main, image: "agent:1"}]}
  - expect:
      - {kind: DaemonSet, match: {status: {desiredNumberScheduled: 3, numberAvailable: 3}}}
      - kind: Pod
        count: 3
        cel: >
          self.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution
          .nodeSelectorTerms[0].matchFields[0].values == [self.spec.nodeName]
  - apply: {apiVersion: v1, kind: Node, metadata: {name: node-4}}
  - expect: {kind: Pod, where: {spec: {nodeName: node-4}}, count: 1}
  - delete: {kind: Node, name: node-1}
  - expect: {kind: Pod, count: 3, within: 2m}
---
name: a DaemonSet follows the labels of the nodes
steps:
  - apply:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: agent}
      spec:
        selector: {matchLabels: {app: agent}}
        template:
          metadata: {labels: {app: agent}}
          spec: {nodeSelector: {disk: ssd}, containers: [{name: main, image: "agent:1"}]}
  - expect: {kind: Pod, count: 0}
  - patch: {kind: Node, name: node-2, merge: {metadata: {labels: {disk: ssd}}}}
  - expect: {kind: Pod, count: 1, match: {spec: {nodeName: node-2}}}
  - note: Unlike a Deployment's pod, a daemon leaves a node that stops matching.
    patch: {kind: Node, name: node-2, merge: {metadata: {labels: {disk: null}}}}
  - expect: {kind: Pod, count: 0}
---
name: a daemon ignores a cordon, and a NoSchedule taint leaves it misscheduled
steps:
  - patch: {kind: Node, name: node-1, merge: {spec: {unschedulable: true}}}
  - apply:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: agent}
      spec:
        selector: {matchLabels: {app: agent}}
        template:
          metadata: {labels: {app: agent}}
          spec: {containers: [{name: main, image: "agent:1"}]}
  - note: Each pod is given tolerations for a node that is cordoned or unwell.
    expect:
      kind: Pod
      count: 3
      match: {status: {phase: Running}, spec: {tolerations: [{key: node.kubernetes.io/unschedulable}]}}
  - patch: {kind: Node, name: node-2, merge: {spec: {taints: [{key: reserved, effect: NoSchedule}]}}}
  - expect:
      - {kind: Pod, count: 3}
      - {kind: DaemonSet, match: {status: {desiredNumberScheduled: 2, numberMisscheduled: 1}}}
  - patch: {kind: Node, name: node-2, merge: {spec: {taints: [{key: reserved, effect: NoExecute}]}}}
  - expect:
      - {kind: Pod, count: 2}
      - {kind: DaemonSet, match: {status: {numberMisscheduled: 0}}}
---
name: a failed daemon is replaced at once, and the next only after a pause
description: The pause is kept for each node, and doubles from 1s to 15m.
clusters: {main: {nodes: 1}}
steps:
  - apply:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: agent}
      spec:
        selector: {matchLabels: {app: agent}}
        template:
          metadata: {labels: {app: agent}}
          spec: {containers: [{name: main, image: "agent:1"}]}
  - patch: {kind: Pod, selector: app=agent, subresource: status, merge: {status: {phase: Failed}}}
  - expect:
      - {kind: Pod, count: 1, match: {status: {phase: Running}}}
      - {kind: Event, where: {reason: FailedDaemonPod}, count: 1}
  - patch: {kind: Pod, selector: app=agent, subresource: status, merge: {status: {phase: Failed}}}
  - expect: {kind: Pod, count: 1, match: {status: {phase: Failed}}}
  - advance: 1s
  - expect: {kind: Pod, count: 1, match: {status: {phase: Running}}}
---
name: of two daemons on a node, the older stays
description: A stray pod with the right labels is adopted first, and then found to be one too many.
steps:
  - apply:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: agent}
      spec:
        selector: {matchLabels: {app: agent}}
        template:
          metadata: {labels: {app: agent}}
          spec: {containers: [{name: main, image: "agent:1"}]}
  - advance: 1s
  - create:
      apiVersion: v1
      kind: Pod
      metadata: {name: stray, labels: {app: agent}}
      spec: {nodeName: node-1, containers: [{name: main, image: "agent:1"}]}
  - expect: {kind: Pod, names: [agent-*, agent-*, agent-*]}
