name: two kinds called Cluster want one binding, and the second reaches no member
description: >
  A binding is named NAME-KIND, without the API group. The first object to get the name keeps it. The second is claimed
  by its policy, so it looks as if all were well, and its only sign of trouble is a Warning Event. It does not help that
  the two go to different members.
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - {apply: ./clusters.crd.yaml, cluster: east}
  - {apply: ./clusters.crd.yaml, cluster: west}
  - apply: ./clusters.crd.yaml
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: ClusterPropagationPolicy
      metadata: {name: databases}
      spec:
        resourceSelectors: [{apiVersion: db.example.com/v1, kind: Cluster}]
        placement: {clusterAffinity: {clusterNames: [east]}}
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: ClusterPropagationPolicy
      metadata: {name: caches}
      spec:
        resourceSelectors: [{apiVersion: cache.example.com/v1, kind: Cluster}]
        placement: {clusterAffinity: {clusterNames: [west]}}
  - apply: {apiVersion: db.example.com/v1, kind: Cluster, metadata: {name: cluster.a}}
  - apply: {apiVersion: cache.example.com/v1, kind: Cluster, metadata: {name: cluster.a}}
  - advance: 1m
  - expect:
      - {problem: collision, site: propagation.binding, name: cluster.a-cluster, count: 1}
      - kind: ClusterResourceBinding
        names: [cluster.a-cluster]
        match: {spec: {resource: {apiVersion: db.example.com/v1}}}
      - {kind: clusters.db.example.com, cluster: east, names: [cluster.a]}
      - {kind: clusters.cache.example.com, cluster: west, count: 0}
      - kind: clusters.cache.example.com
        match: {metadata: {annotations: {clusterpropagationpolicy.karmada.io/name: caches}}}
      - kind: Event
        where: {type: Warning, reason: ApplyPolicyFailed}
        match: {involvedObject: {apiVersion: cache.example.com/v1}}
        cel: >
          self.count > 10 && self.message.startsWith(
            'Apply cluster policy(caches) failed: failed to update binding due to different owner reference UID')
  - delete: {kind: clusters.db.example.com, name: cluster.a}
    note: This frees the name, but nothing tells the loser, whose retries are by now far apart.
  - expect: {kind: ClusterResourceBinding, count: 0}
  - expect: {kind: clusters.cache.example.com, cluster: west, names: [cluster.a], within: 1m}
