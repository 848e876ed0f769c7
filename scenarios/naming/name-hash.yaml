name: name-hash propagates roles whose upstream names clash or are invalid
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
naming: {propagation.binding: name-hash, propagation.work: name-hash}
steps:
  - apply: ../propagation/names/cluster-roles.policy.yaml
  - apply:
      - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: "ops::audit", labels: {shared: "true"}}}
      - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: "ops:audit", labels: {shared: "true"}}}
      - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: ops.audit, labels: {shared: "true"}}}
  - expect:
      - {kind: ClusterResourceBinding, names: ["ops-audit-clusterrole-*", "ops-audit-clusterrole-*", "ops-audit-clusterrole-*"]}
      - {kind: ClusterRole, cluster: east, selector: shared, count: 3}
---
name: name-hash also names attached bindings and the Works of namespaces
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
naming: {propagation.binding: name-hash, propagation.work: name-hash}
steps:
  - apply:
      - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: shop}}
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, namespace: shop}
        spec: {containers: [{name: main, image: nginx, envFrom: [{configMapRef: {name: settings}}]}]}
      - apiVersion: policy.karmada.io/v1alpha1
        kind: PropagationPolicy
        metadata: {name: pods, namespace: shop}
        spec: {resourceSelectors: [{apiVersion: v1, kind: Pod}], propagateDeps: true, placement: {}}
  - advance: 1s
  - expect:
      - {kind: ResourceBinding, namespace: shop, names: ["settings-configmap-*", "web-pod-*"]}
      - {kind: Work, namespace: karmada-es-east, names: ["settings-configmap-*", "shop-namespace-*", "web-pod-*"]}
      - {kind: ConfigMap, cluster: east, namespace: shop, name: settings}
