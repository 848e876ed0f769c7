name: a pod of low priority takes the room of one whose binding failed
description: The pod that failed waits out a backoff, and nothing keeps its place meanwhile.
clusters: {main: {nodes: 1}}
steps:
  - apply: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000, preemptionPolicy: Never}
  - fault: {api: {controller: lifecycle.scheduler, subresource: binding, error: InternalError, times: 1}}
  - apply:
      - apiVersion: v1
        kind: Pod
        metadata: {name: urgent}
        spec: {priorityClassName: high, containers: [{name: app, image: app, resources: {requests: {cpu: 40}}}]}
  - apply:
      - apiVersion: v1
        kind: Pod
        metadata: {name: routine}
        spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 40}}}]}
  - advance: 1h
  - expect:
      - {kind: Pod, name: routine, match: {status: {phase: Running}}}
      - {kind: Pod, name: urgent, match: {status: {conditions: [{type: PodScheduled, reason: Unschedulable}]}}}
