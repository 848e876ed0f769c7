name: ConfigMaps in two namespaces share one Work, and one of them is left in the members for good
description: >
  The Works of all namespaces lie in one namespace for each member, kept apart by a hash of 32 bits. These two hash
  alike. Nobody checks whose a Work is, so the second binding writes over the first one's, and both report success.
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply:
      - {apiVersion: v1, kind: Namespace, metadata: {name: t-9f39b6}}
      - {apiVersion: v1, kind: Namespace, metadata: {name: t-43782e}}
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: ClusterPropagationPolicy
      metadata: {name: settings}
      spec:
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, name: settings}]
        placement: {clusterAffinity: {clusterNames: [east, west]}}
  - apply:
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: t-9f39b6}}
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: t-43782e}}
  - advance: 1h
  - expect:
      - {problem: collision, site: propagation.work, name: settings-74f89fc996, count: 1}
      - kind: Work
        namespace: karmada-es-east
        selector: resourcebinding.karmada.io/permanent-id
        names: [settings-74f89fc996]
        cel: self.spec.workload.manifests[0].metadata.namespace == 't-43782e'
      - kind: ResourceBinding
        namespace: "*"
        count: 2
        match: {status: {conditions: [{type: FullyApplied, status: "True"}]}}
      - {kind: ConfigMap, cluster: east, namespace: "*", name: settings, count: 2}
      - {kind: Event, namespace: "*", where: {type: Warning}, count: 0}
  - delete: {kind: ConfigMap, namespace: "*", name: settings}
  - advance: 1h
  - expect:
      - {kind: Work, namespace: "*", name: settings-74f89fc996, count: 0}
      - {kind: ConfigMap, cluster: east, namespace: t-43782e, name: settings, count: 0}
      - {kind: ConfigMap, cluster: east, namespace: t-9f39b6, name: settings, count: 1}
