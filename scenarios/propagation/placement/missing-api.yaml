name: a member that lacks the definition does not fit
description: >-
  A Cluster's status lists the APIs of the member. The scheduler does not watch that list, so a binding that was
  refused waits for the next change to its template.
clusters:
  hub: {hub: true}
  eu: {memberOf: hub}
  us: {memberOf: hub}
steps:
  - apply:
      - &definition
        apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata: {name: widgets.example.com}
        spec:
          group: example.com
          scope: Namespaced
          names: {kind: Widget, plural: widgets}
          versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
      - {apiVersion: example.com/v1, kind: Widget, metadata: {name: gear}}
      - apiVersion: policy.karmada.io/v1alpha1
        kind: PropagationPolicy
        metadata: {name: apps}
        spec:
          resourceSelectors: [{apiVersion: example.com/v1, kind: Widget}]
          placement: {}
  - expect:
      - kind: ResourceBinding
        match:
          status:
            conditions:
              - type: Scheduled
                status: "False"
                reason: NoClusterFit
                message: "0/2 clusters are available: 2 cluster(s) did not have the API resource."
  - {cluster: eu, apply: *definition}
  - expect:
      - {kind: clusters.cluster.karmada.io, name: eu, match: {status: {apiEnablements: [{groupVersion: example.com/v1}]}}}
      - {kind: Widget, cluster: eu, count: 0}
  - patch: {kind: Widget, name: gear, merge: {metadata: {labels: {try: again}}}}
  - expect: {kind: Widget, cluster: eu, names: [gear]}
