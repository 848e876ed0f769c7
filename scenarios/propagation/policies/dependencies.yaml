name: what a Deployment uses follows it, and leaves with it
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, labels: {tier: front}}, data: {level: info}}
  - apply: ./web.yaml
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: web}
      spec:
        propagateDeps: true
        resourceSelectors: [{apiVersion: apps/v1, kind: Deployment}]
        placement: {clusterAffinity: {clusterNames: [east]}}
  - expect:
      - {kind: Deployment, name: web, match: {metadata: {generation: 2}}}
      - kind: ResourceBinding
        name: web-deployment
        match:
          metadata: {finalizers: [karmada.io/binding-dependencies-distributor]}
          spec:
            replicas: 2
            replicaRequirements:
              resourceRequest: {cpu: 250m, memory: 1Gi}
              nodeClaim: {nodeSelector: {kubernetes.io/os: linux}}
      - kind: ResourceBinding
        name: settings-configmap
        match: {spec: {placement: null, requiredBy: [{name: web-deployment, clusters: [{name: east}]}]}}
        cel: self.metadata.labels.exists(key, key.startsWith('resourcebinding.karmada.io/depended-by-'))
  - apply: {apiVersion: v1, kind: Secret, metadata: {name: tls}}
    note: A dependency that comes late is sent too.
  - patch: {kind: ConfigMap, name: settings, merge: {data: {level: debug}}}
  - expect:
      - {kind: Secret, cluster: east, name: tls, count: 1}
      - {kind: ConfigMap, cluster: east, name: settings, match: {data: {level: debug}}}
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: web}
      spec:
        propagateDeps: true
        resourceSelectors: [{apiVersion: apps/v1, kind: Deployment}]
        placement: {clusterAffinity: {clusterNames: [west]}}
  - expect:
      - {kind: ConfigMap, cluster: east, name: settings, count: 0}
      - {kind: ConfigMap, cluster: west, name: settings, count: 1}
  - delete: {kind: Deployment, name: web}
  - expect:
      - {kind: ConfigMap, cluster: west, name: settings, count: 0}
      - kind: ResourceBinding
        names: [settings-configmap, tls-secret]
        match: {spec: {requiredBy: []}}
        cel: size(self.metadata.labels) == 1
---
name: a dependency with a policy of its own goes to the members of both
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, labels: {tier: front}}, data: {level: info}}
  - apply: ./web.yaml
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: web}
      spec:
        propagateDeps: true
        resourceSelectors: [{apiVersion: apps/v1, kind: Deployment}]
        placement: {clusterAffinity: {clusterNames: [east]}}
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: settings}
      spec:
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, name: settings}]
        placement: {clusterAffinity: {clusterNames: [west]}}
  - expect:
      - {kind: ConfigMap, cluster: east, name: settings, count: 1}
      - {kind: ConfigMap, cluster: west, name: settings, count: 1}
  - patch: {kind: PropagationPolicy, name: web, merge: {spec: {propagateDeps: false}}}
  - expect:
      - {kind: ConfigMap, cluster: east, name: settings, count: 0}
      - {kind: ConfigMap, cluster: west, name: settings, count: 1}
      - {kind: ResourceBinding, cel: "self.metadata.finalizers == ['karmada.io/binding-controller']"}
---
name: a shared dependency stays until the last workload stops using it
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, labels: {tier: front}}, data: {level: info}}
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: web}
      spec:
        propagateDeps: true
        resourceSelectors: [{apiVersion: apps/v1, kind: Deployment}]
        placement: {clusterAffinity: {clusterNames: [east]}}
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: probe}
      spec:
        propagateDeps: true
        conflictResolution: Overwrite
        resourceSelectors: [{apiVersion: v1, kind: Pod}]
        placement: {clusterAffinity: {clusterNames: [east]}}
  - apply:
      - ./web.yaml
      - apiVersion: v1
        kind: Pod
        metadata: {name: probe}
        spec:
          containers: [{name: probe, image: busybox}]
          volumes: [{name: settings, configMap: {name: settings}}]
  - expect: {kind: ResourceBinding, name: settings-configmap, match: {spec: {conflictResolution: Overwrite}}}
  - delete: {kind: Pod, name: probe}
  - expect:
      - {kind: ResourceBinding, name: settings-configmap, match: {spec: {conflictResolution: Abort}}}
      - {kind: ConfigMap, cluster: east, name: settings, count: 1}
  - patch: {kind: Deployment, name: web, json: [{op: remove, path: /spec/template/spec/containers/0/envFrom}]}
  - expect: {kind: ConfigMap, cluster: east, name: settings, count: 0}
