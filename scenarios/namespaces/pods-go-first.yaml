name: nothing else in a namespace is deleted while a pod remains
description: No pod should outlive the network policies and secrets that guard it, so the pods are waited for.
steps:
  - apply:
      - apiVersion: v1
        kind: Namespace
        metadata: {name: team}
      - apiVersion: v1
        kind: Pod
        metadata: {name: held, namespace: team, finalizers: [example.com/hold]}
        spec:
          containers: [{name: app, image: "web:1"}]
      - apiVersion: v1
        kind: ConfigMap
        metadata: {name: settings, namespace: team}
  - delete: {kind: Namespace, name: team}
  - note: Kubernetes 1.34 counts nothing at this stage, so the condition is misleading.
    expect:
      - kind: Namespace
        name: team
        match: {status: {conditions: [{type: NamespaceContentRemaining, status: "False", reason: ContentRemoved}]}}
      - {kind: ConfigMap, namespace: team, name: settings, match: {metadata: {deletionTimestamp: null}}}
  - patch: {kind: Pod, namespace: team, name: held, merge: {metadata: {finalizers: null}}}
  - expect: {kind: Namespace, name: team, count: 0}
