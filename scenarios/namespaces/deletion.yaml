name: deleting a namespace deletes all that is in it
description: The namespace is Terminating while a controller empties it, pods first. Other namespaces are untouched.
steps:
  - apply:
      - apiVersion: v1
        kind: Namespace
        metadata: {name: team}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web, namespace: team}
        spec:
          replicas: 2
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec:
              containers: [{name: app, image: "web:1"}]
      - apiVersion: v1
        kind: ConfigMap
        metadata: {name: settings, namespace: team}
      - apiVersion: v1
        kind: ConfigMap
        metadata: {name: settings}
  - expect: {kind: Pod, namespace: team, count: 2}
  - delete: {kind: Namespace, name: team}
  - expect:
      - {kind: Namespace, name: team, count: 0}
      - {kind: Pod, namespace: team, count: 0}
      - {kind: Deployment, namespace: team, count: 0}
      - {kind: ConfigMap, namespace: team, count: 0}
      - {kind: Event, namespace: team, count: 0}
      - {kind: ConfigMap, name: settings}
---
name: a few namespaces cannot be deleted
description: Admission protects those that the control plane relies on.
steps:
  - delete: {kind: Namespace, name: kube-system}
    fails: {code: 403, message: this namespace may not be deleted}
