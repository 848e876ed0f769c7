name: a member that lacks the CRD refuses the Work until it has it
description: >-
  The scheduler passes over a member without the kind, but does not take back what it has already placed there.
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply: &crd
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: gadgets.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {kind: Gadget, plural: gadgets}
        versions:
          - name: v1
            served: true
            storage: true
            schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
  - {cluster: east, apply: *crd}
  - {cluster: west, apply: *crd}
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: everywhere}
      spec:
        resourceSelectors: [{apiVersion: example.com/v1, kind: Gadget}]
        placement: {clusterAffinity: {clusterNames: [east, west]}}
  - apply: {apiVersion: example.com/v1, kind: Gadget, metadata: {name: one}}
  - patch: {cluster: east, kind: Gadget, name: one, merge: {status: {lit: true}}}
  - delete: {cluster: west, kind: CustomResourceDefinition, name: gadgets.example.com}
  - expect:
      - kind: ResourceBinding
        name: one-gadget
        within: 1s
        match:
          status:
            conditions: [{type: FullyApplied, status: "False"}]
            aggregatedStatus:
              - {clusterName: east, applied: true, health: Healthy, status: {lit: true}}
              - clusterName: west
                appliedMessage: "Failed to apply all manifests (0/1): the server could not find the requested resource"
      - {kind: Event, where: {type: Warning, reason: SyncFailed, involvedObject: {kind: Gadget}}}
      - {kind: Gadget, name: one, cel: "!has(self.status)"}
  - advance: 1h
  - {cluster: west, apply: *crd}
  - expect:
      - {cluster: west, kind: Gadget, name: one}
      - {kind: ResourceBinding, name: one-gadget, match: {status: {conditions: [{type: FullyApplied, status: "True"}]}}}
---
name: a member that lacks the namespace gets its content as soon as it gets the namespace
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply:
      - {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {namespace.karmada.io/skip-auto-propagation: "true"}}}
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: shop}}
      - apiVersion: policy.karmada.io/v1alpha1
        kind: PropagationPolicy
        metadata: {name: everywhere, namespace: shop}
        spec: {resourceSelectors: [{apiVersion: v1, kind: ConfigMap, name: settings}], placement: {}}
  - expect:
      kind: Work
      namespace: "*"
      count: 2
      match:
        status:
          conditions: [{reason: AppliedFailed, message: 'Failed to apply all manifests (0/1): namespaces "shop" not found'}]
  - {cluster: east, apply: {apiVersion: v1, kind: Namespace, metadata: {name: shop}}}
  - expect:
      - {cluster: east, kind: ConfigMap, namespace: shop, name: settings}
      - {cluster: west, kind: ConfigMap, namespace: shop, name: settings, count: 0}
---
name: a namespace and its content arrive together, and leave together
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
steps:
  - apply:
      - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
      - apiVersion: policy.karmada.io/v1alpha1
        kind: PropagationPolicy
        metadata: {name: everywhere, namespace: shop}
        spec: {resourceSelectors: [{apiVersion: v1, kind: Pod}], placement: {}}
      - {apiVersion: v1, kind: Pod, metadata: {name: shell, namespace: shop}, spec: {containers: [{name: main, image: busybox}]}}
  - expect: &running {cluster: east, kind: Pod, namespace: shop, name: shell, match: {status: {phase: Running}}}
  - delete: {cluster: east, kind: Namespace, name: shop}
  - expect: [*running, {cluster: east, kind: Namespace, name: shop, changes: create, count: 2}]
  - delete: {kind: Namespace, name: shop}
  - expect:
      - {kind: Work, namespace: "*", count: 0}
      - {cluster: east, kind: Namespace, name: shop, count: 0}
