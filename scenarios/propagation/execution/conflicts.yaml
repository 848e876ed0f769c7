name: under Abort, a member's own object is neither changed nor deleted
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - cluster: east
    apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, labels: {team: east}}, data: {color: red}}
  - always: {cluster: east, kind: ConfigMap, name: settings, count: 1, match: {data: {color: red}}}
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: everywhere}
      spec:
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, name: settings}]
        placement: {clusterAffinity: {clusterNames: [east, west]}}
  - apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {color: blue}}
  - expect:
      - {cluster: west, kind: ConfigMap, name: settings, match: {data: {color: blue}}}
      - kind: ResourceBinding
        name: settings-configmap
        match:
          status:
            conditions: [{type: FullyApplied, status: "False", reason: FullyAppliedFailed}]
            aggregatedStatus:
              - clusterName: east
                health: Unknown
                appliedMessage: >-
                  Failed to apply all manifests (0/1): resource(kind=ConfigMap, default/settings) already exists in the
                  cluster east and the work.karmada.io/conflict-resolution strategy value is empty, Karmada will not
                  manage this resource
  - delete: {kind: ConfigMap, name: settings}
  - expect: {cluster: west, kind: ConfigMap, name: settings, count: 0}
---
name: under Overwrite, a member's own object is adopted
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - cluster: east
    apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, labels: {team: east}}, data: {color: red}}
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: everywhere}
      spec:
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, name: settings}]
        placement: {clusterAffinity: {clusterNames: [east, west]}}
        conflictResolution: Overwrite
  - apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {color: blue}}
  - expect: {cluster: east, kind: ConfigMap, name: settings, match: {metadata: {labels: {team: east}}, data: {color: blue}}}
  - delete: {kind: ConfigMap, name: settings}
  - expect: {cluster: east, kind: ConfigMap, name: settings, count: 0}
