name: renaming a binding by deleting it deletes the workload
description: >
  The obvious way to a new name is to delete the old binding and let the detector make another. But a binding takes its
  Works with it, and they take the members' objects. Everything comes back, as new objects with new pods.
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply: ./shop.yaml
  - expect: {problem: collision, site: propagation.binding}
  - remember: {kind: Pod, cluster: east, namespace: shop, as: before}
  - naming: {propagation.binding: name-hash}
  - delete: {kind: ResourceBinding, namespace: shop, name: web-deployment}
  - expect: {kind: Pod, cluster: east, namespace: shop, count: 0}
  - patch: {kind: Deployment, namespace: shop, name: web, merge: {metadata: {labels: {renamed: "true"}}}}
    note: The detector makes the new binding at the template's next edit.
  - expect:
      - {kind: Deployment, cluster: east, namespace: shop, changes: delete, count: 1}
      - {kind: Deployment, cluster: east, namespace: shop, changes: create, count: 2}
      - kind: Pod
        cluster: east
        namespace: shop
        count: 2
        cel: before.all(pod, pod.metadata.uid != self.metadata.uid)
