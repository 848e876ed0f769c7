name: pods sit out five minutes on a node that is not ready
description: >
  Such a node is tainted NoExecute, and every pod is given a toleration of 300 seconds for that. If the node is back in
  time, nothing is lost. The second node is there because evictions stop when all nodes are down.
clusters:
  main: {nodes: 2}
steps:
  - apply:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 1
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec:
            nodeSelector: {kubernetes.io/hostname: node-1}
            containers: [{name: app, image: "web:1"}]
  - patch:
      kind: Node
      name: node-1
      subresource: status
      strategic: {status: {conditions: [{type: Ready, status: "False"}]}}
  - expect: {kind: Deployment, match: {status: {replicas: 1, readyReplicas: 0}}}
  - advance: 299s
  - patch:
      kind: Node
      name: node-1
      subresource: status
      strategic: {status: {conditions: [{type: Ready, status: "True"}]}}
  - expect:
      - {kind: Deployment, match: {status: {readyReplicas: 1}}}
      - {kind: Event, where: {reason: TaintManagerEviction}, count: 1}
      - {kind: Pod, changes: create, count: 1}
  - patch:
      kind: Node
      name: node-1
      subresource: status
      strategic: {status: {conditions: [{type: Ready, status: "False"}]}}
  - advance: 299s
  - expect: {kind: Pod, count: 1}
  - advance: 1s
  - note: The pod is evicted and replaced. It stays Terminating, because no kubelet confirms that it has stopped.
    expect:
      - {kind: Pod, count: 2}
      - {kind: Pod, where: {metadata: {deletionGracePeriodSeconds: 30}}, count: 1}
