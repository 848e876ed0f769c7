name: a DaemonSet rolls out one node at a time
description: The next node waits until the new pod has been ready for minReadySeconds.
steps:
  - apply:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: agent}
      spec:
        minReadySeconds: 10
        selector: {matchLabels: {app: agent}}
        template:
          metadata: {labels: {app: agent}}
          spec: {containers: [{name: main, image: "agent:1"}]}
  - advance: 10s
  - always: {kind: DaemonSet, cel: self.status.numberAvailable >= 2}
  - patch: {kind: DaemonSet, name: agent, strategic: {spec: {template: {spec: {containers: [{name: main, image: "agent:2"}]}}}}}
  - expect: {kind: DaemonSet, match: {status: {updatedNumberScheduled: 1, numberUnavailable: 1}}}
  - advance: 10s
  - expect: {kind: DaemonSet, match: {status: {updatedNumberScheduled: 2}}}
  - advance: 20s
  - expect: {kind: DaemonSet, match: {status: {updatedNumberScheduled: 3, numberAvailable: 3}}}
---
name: with maxSurge the old daemon stays until the new one is available
pods: [{image: "agent:2", startAfter: 10s}]
steps:
  - apply:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: agent}
      spec:
        updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
        selector: {matchLabels: {app: agent}}
        template:
          metadata: {labels: {app: agent}}
          spec: {containers: [{name: main, image: "agent:1"}]}
  - always:
      - {kind: Pod, count: {min: 3, max: 4}}
      - {kind: DaemonSet, match: {status: {numberAvailable: 3}}}
  - patch: {kind: DaemonSet, name: agent, strategic: {spec: {template: {spec: {containers: [{name: main, image: "agent:2"}]}}}}}
  - expect: {kind: Pod, count: 4}
  - advance: 30s
  - expect: {kind: Pod, count: 3, match: {spec: {containers: [{image: "agent:2"}]}}}
---
name: a bad image stops at one node, and a rollback reuses the old revision
pods: [{image: "agent:2", ready: false}]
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
  - patch: {kind: DaemonSet, name: agent, strategic: {spec: {template: {spec: {containers: [{name: main, image: "agent:2"}]}}}}}
  - advance: 1h
  - expect: {kind: DaemonSet, match: {status: {updatedNumberScheduled: 1, numberAvailable: 2}}}
  - patch: {kind: DaemonSet, name: agent, strategic: {spec: {template: {spec: {containers: [{name: main, image: "agent:1"}]}}}}}
  - note: Only the broken pod was replaced. The first revision has become the third.
    expect:
      - {kind: DaemonSet, match: {status: {updatedNumberScheduled: 3, numberAvailable: 3}}}
      - {kind: Pod, changes: create, count: 5}
      - {kind: ControllerRevision, count: 2, cel: "self.revision in [2, 3]"}
---
name: OnDelete updates only the pods that someone deletes
steps:
  - apply:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: agent}
      spec:
        updateStrategy: {type: OnDelete}
        revisionHistoryLimit: 0
        selector: {matchLabels: {app: agent}}
        template:
          metadata: {labels: {app: agent}}
          spec: {containers: [{name: main, image: "agent:1"}]}
  - patch: {kind: DaemonSet, name: agent, strategic: {spec: {template: {spec: {containers: [{name: main, image: "agent:2"}]}}}}}
  - delete: {kind: Pod, selector: app=agent, limit: 1}
  - note: A revision that pods still run is kept, whatever the limit.
    expect:
      - {kind: DaemonSet, match: {status: {updatedNumberScheduled: 1}}}
      - {kind: ControllerRevision, count: 2}
  - delete: {kind: Pod, selector: pod-template-generation=1}
  - expect: {kind: ControllerRevision, count: 1, match: {revision: 2}}
