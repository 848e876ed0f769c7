name: an empty replicaScheduling divides replicas
description: >
  A policy without replicaScheduling duplicates its workloads. With an empty one, the defaults divide them.
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
steps:
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: web}
      spec:
        resourceSelectors: [{apiVersion: apps/v1, kind: Deployment}]
        placement: {replicaScheduling: {}}
  - expect:
      kind: PropagationPolicy
      name: web
      match:
        spec:
          resourceSelectors: [{namespace: default}]
          placement:
            replicaScheduling: {replicaSchedulingType: Divided, replicaDivisionPreference: Weighted}
---
name: a PropagationPolicy cannot select in another namespace
clusters:
  hub: {hub: true}
steps:
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: web}
      spec:
        resourceSelectors: [{apiVersion: apps/v1, kind: Deployment, namespace: shop}]
    fails: {code: 403, message: [propagationpolicy.karmada.io, "spec.resourceSelectors[0].namespace"]}
---
name: a policy keeps its permanent id
description: >
  Templates and bindings point at their policy by this label, so it can be neither changed nor removed.
clusters:
  hub: {hub: true}
steps:
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: web}
      spec:
        resourceSelectors: [{apiVersion: apps/v1, kind: Deployment}]
  - patch: {kind: pp, name: web, merge: {metadata: {labels: {propagationpolicy.karmada.io/permanent-id: mine}}}}
    fails: {code: 403, message: is immutable}
  - patch: {kind: pp, name: web, merge: {metadata: {labels: null}}}
  - expect: {kind: pp, selector: propagationpolicy.karmada.io/permanent-id, count: 1}
