name: a daemon that is deleted right after an update comes back with the old template
description: >
  Pods and DaemonSets come through separate watches, so the later change can arrive first. With OnDelete nothing
  replaces the pod again.
clusters: {main: {nodes: 1}}
steps:
  - apply:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: agent}
      spec:
        updateStrategy: {type: OnDelete}
        selector: {matchLabels: {app: agent}}
        template:
          metadata: {labels: {app: agent}}
          spec: {containers: [{name: agent, image: "agent:1"}]}
  - fault: {lag: {controller: daemonset, kind: DaemonSet, by: 1s}}
  - patch: {kind: DaemonSet, name: agent, strategic: {spec: {template: {spec: {containers: [{name: agent, image: "agent:2"}]}}}}}
  - delete: {kind: Pod, selector: app=agent}
  - advance: 1h
  - expect: {kind: Pod, count: 1, match: {spec: {containers: [{image: "agent:1"}]}}}
