name: a divided Job shares out its completions, and each member makes its own selector
clusters:
  hub: {hub: true}
  east: {memberOf: hub, labels: {env: prod}}
  west: {memberOf: hub}
steps:
  - apply:
      - apiVersion: batch/v1
        kind: Job
        metadata: {name: render}
        spec:
          parallelism: 3
          completions: 9
          ttlSecondsAfterFinished: 3600
          template: {spec: {restartPolicy: Never, containers: [{name: main, image: "render:1"}]}}
      - apiVersion: policy.karmada.io/v1alpha1
        kind: PropagationPolicy
        metadata: {name: two-to-one}
        spec:
          resourceSelectors: [{apiVersion: batch/v1, kind: Job}]
          placement:
            replicaScheduling:
              replicaSchedulingType: Divided
              replicaDivisionPreference: Weighted
              weightPreference:
                staticWeightList:
                  - {targetCluster: {clusterNames: [east]}, weight: 2}
                  - {targetCluster: {clusterNames: [west]}, weight: 1}
  - expect:
      - {cluster: east, kind: Job, match: {spec: {parallelism: 2, completions: 6}}, cel: "!has(self.spec.ttlSecondsAfterFinished)"}
      - {cluster: west, kind: Job, match: {spec: {parallelism: 1, completions: 3}}}
      - {cluster: west, kind: Job, cel: "self.spec.selector.matchLabels['batch.kubernetes.io/controller-uid'] == self.metadata.uid"}
  - expect: {cluster: east, kind: Job, match: {status: {succeeded: 6}}, within: 1m}
---
name: a member that a policy no longer names loses its Work
clusters:
  hub: {hub: true}
  east: {memberOf: hub, labels: {env: prod}}
  west: {memberOf: hub}
steps:
  - apply: web.yaml
  - expect:
      - {kind: Work, namespace: "*", count: 2, cel: "!has(self.spec.workload.manifests[0].metadata.uid)"}
      - kind: Deployment
        cluster: west
        match:
          metadata:
            labels: {karmada.io/managed: "true"}
            annotations:
              resourcebinding.karmada.io/name: web-deployment
              work.karmada.io/namespace: karmada-es-west
              resourcetemplate.karmada.io/managed-labels: app,karmada.io/managed,propagationpolicy.karmada.io/permanent-id,resourcebinding.karmada.io/permanent-id,work.karmada.io/permanent-id
  - patch: {kind: PropagationPolicy, name: everywhere, merge: {spec: {placement: {clusterAffinity: {clusterNames: [east]}}}}}
  - expect:
      - {kind: Work, namespace: "*", count: 1, match: {metadata: {namespace: karmada-es-east}}}
      - {cluster: west, kind: Pod, count: 0}
---
name: namespaces reach every member without a policy, also one that joins later
clusters:
  hub: {hub: true}
  east: {memberOf: hub, labels: {env: prod}}
  west: {memberOf: hub}
  north: {}
steps:
  - apply:
      - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
      - {apiVersion: v1, kind: Namespace, metadata: {name: private, labels: {namespace.karmada.io/skip-auto-propagation: "true"}}}
      - {apiVersion: v1, kind: Namespace, metadata: {name: kube-extras}}
  - expect:
      - {cluster: east, kind: Namespace, selector: karmada.io/managed=true, names: [shop]}
      - {kind: Work, namespace: "*", count: 2, match: {metadata: {ownerReferences: [{kind: Namespace, name: shop}]}}}
  - apply: {apiVersion: cluster.karmada.io/v1alpha1, kind: Cluster, metadata: {name: north}, spec: {syncMode: Push}}
  - expect: {cluster: north, kind: Namespace, name: shop, within: 1m}
  - delete: {kind: Namespace, name: shop}
  - expect:
      - {kind: Work, namespace: "*", count: 0}
      - {cluster: north, kind: Namespace, name: shop, count: 0}
