name: a binding that is deleted before the cache shows its Work leaves the object in the member
description: >
  A Work has no owner. The binding's finalizer deletes the Works that the cache has, and lets the binding go. Nothing
  looks at a Work that turns up later.
clusters: {hub: {hub: true}, east: {memberOf: hub}}
steps:
  - apply: ./everywhere.policy.yaml
  - fault: {lag: {controller: propagation.binding, kind: Work, by: 10s}}
  - apply: ./web.yaml
  - delete: {kind: Deployment, name: web}
  - advance: 1h
  - expect:
      - {kind: ResourceBinding, count: 0}
      - {kind: Work, namespace: karmada-es-east, count: 1}
      - {kind: Pod, cluster: east, count: 3}
---
name: a member's status that changes and changes back is left at the change
description: >
  A pod is replaced while the cache has the Work as it was before. When all is well again, that copy agrees with the
  member, so nothing is written. No change to a Work's status brings the controller back.
clusters: {hub: {hub: true}, east: {memberOf: hub}}
steps:
  - apply: [./everywhere.policy.yaml, ./web.yaml]
  - expect: {kind: Deployment, name: web, match: {status: {readyReplicas: 3}}, within: 1m}
  - fault: {lag: {controller: propagation.work-status, kind: Work, by: 1m}}
  - delete: {kind: Pod, cluster: east, limit: 1}
  - advance: 1h
  - expect:
      - {kind: Deployment, name: web, cluster: east, match: {status: {readyReplicas: 3}}}
      - {kind: Deployment, name: web, match: {status: {readyReplicas: 2}}}
---
name: a garbage collector that restarts after a kind is gone leaves the bindings of that kind
description: >
  It deletes a dependent only once the API server has said that the owner is gone. It cannot ask about a kind that is no
  longer served, and the deletion that it would have seen came while it was down.
clusters: {hub: {hub: true}}
steps:
  - apply:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: widgets.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {kind: Widget, plural: widgets}
        versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
  - apply:
      - {apiVersion: example.com/v1, kind: Widget, metadata: {name: blue}}
      - {apiVersion: policy.karmada.io/v1alpha1, kind: PropagationPolicy, metadata: {name: widgets}, spec: {resourceSelectors: [{apiVersion: example.com/v1, kind: Widget}], placement: {}}}
  - fault: {crash: {controller: lifecycle.garbage-collector, down: 1s}}
  - delete: {kind: CustomResourceDefinition, name: widgets.example.com}
  - advance: 1h
  - expect: {kind: ResourceBinding, names: [blue-widget]}
