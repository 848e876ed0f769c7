name: a template that is deleted and made again at once is no rival of its former self
clusters: {hub: {hub: true}, east: {memberOf: hub}}
steps:
  - apply:
      - apiVersion: policy.karmada.io/v1alpha1
        kind: PropagationPolicy
        metadata: {name: settings}
        spec: {resourceSelectors: [{apiVersion: v1, kind: ConfigMap, name: settings}], placement: {}}
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {life: first}}
  - {delete: {kind: ConfigMap, name: settings}, settle: false}
  - apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {life: second}}
  - expect: {kind: ConfigMap, name: settings, cluster: east, match: {data: {life: second}}, within: 1s}
  - delete: {kind: ConfigMap, name: settings, cascade: orphan}
    note: The binding stays, with no owner, and the next template of that name takes it over.
  - apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {life: third}}
  - expect:
      - {kind: ConfigMap, name: settings, cluster: east, match: {data: {life: third}}}
      - {kind: ResourceBinding, changes: create, count: 2}
  - delete: {kind: ConfigMap, name: settings, cascade: foreground}
  - expect:
      - {kind: ResourceBinding, count: 0}
      - {kind: ConfigMap, name: settings, count: 0}
      - {kind: ConfigMap, name: settings, cluster: east, count: 0}
---
name: a kind that is defined after its policy is seen in its preferred version
clusters: {hub: {hub: true}, east: {memberOf: hub}}
steps:
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: widgets}
      spec: {resourceSelectors: [{apiVersion: example.com/v2, kind: Widget}], placement: {}}
  - apply: &definition
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: widgets.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {kind: Widget, plural: widgets}
        versions:
          - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
          - {name: v2, served: true, storage: false, schema: {openAPIV3Schema: {type: object}}}
  - {apply: *definition, cluster: east}
  - apply: {apiVersion: example.com/v1, kind: Widget, metadata: {name: blue}}
  - expect:
      - {kind: ResourceBinding, names: [blue-widget], match: {spec: {resource: {apiVersion: example.com/v2}}}}
      - {kind: Widget, cluster: east, names: [blue]}
  - delete: {kind: CustomResourceDefinition, name: widgets.example.com}
  - expect:
      - {kind: ResourceBinding, count: 0}
      - {kind: Widget, cluster: east, count: 0}
---
name: a namespace goes at once with its policy, templates and bindings
clusters: {hub: {hub: true}, east: {memberOf: hub}}
steps:
  - apply:
      - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
      - apiVersion: policy.karmada.io/v1alpha1
        kind: PropagationPolicy
        metadata: {name: all, namespace: shop}
        spec: {resourceSelectors: [{apiVersion: v1, kind: ConfigMap}], placement: {}}
  - {repeat: 5, apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: "page-${i}", namespace: shop}}}
  - expect: {kind: ResourceBinding, namespace: shop, count: 5}
  - delete: {kind: Namespace, name: shop}
  - expect:
      - {kind: Namespace, name: shop, count: 0}
      - {kind: Work, namespace: "*", count: 0}
