name: edits and deletions in a member are reverted, and what the member added stays
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: everywhere}
      spec:
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, name: settings}]
        placement: {clusterAffinity: {clusterNames: [east, west]}}
  - apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {color: blue}}
  - patch: {kind: ConfigMap, name: settings, merge: {metadata: {labels: {tier: gold}}}}
  - patch:
      cluster: east
      kind: ConfigMap
      name: settings
      merge: {metadata: {labels: {team: east}, finalizers: [example.com/hold]}, data: {color: red, size: big}}
  - patch: {kind: ConfigMap, name: settings, merge: {metadata: {labels: {tier: null}}}}
  - expect:
      cluster: east
      kind: ConfigMap
      name: settings
      match: {metadata: {labels: {team: east, tier: null}, finalizers: [example.com/hold]}, data: {color: blue, size: null}}
  - delete: {cluster: west, kind: ConfigMap, name: settings}
  - expect: {cluster: west, kind: ConfigMap, name: settings, changes: create, count: 2}
---
name: a member's replicas are its own once the template says so
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: everywhere}
      spec:
        resourceSelectors: [{apiVersion: apps/v1, kind: Deployment}]
        placement: {clusterAffinity: {clusterNames: [east, west]}}
  - apply: web.yaml
  - scale: {cluster: east, kind: Deployment, name: web, replicas: 5}
  - expect: {cluster: east, kind: Pod, count: 2}
  - patch: {kind: Deployment, name: web, merge: {metadata: {labels: {resourcetemplate.karmada.io/retain-replicas: "true"}}}}
  - scale: {cluster: east, kind: Deployment, name: web, replicas: 5}
  - expect: {kind: Deployment, name: web, match: {status: {readyReplicas: 7}}}
---
name: an update keeps what the member has chosen
description: >-
  A cluster IP, a node, a volume and a Job's selector cannot be changed, so without them the update would be refused.
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply: ../status/one-of-each.yaml
  - patch: {cluster: east, kind: PersistentVolumeClaim, name: data, merge: {spec: {volumeName: disk-7}}}
  - remember: {cluster: east, kind: Service, name: web, as: before}
  - always: {kind: Work, namespace: "*", where: {status: {conditions: [{reason: AppliedFailed}]}}, count: 0}
  - patch: {kind: Service, name: web, merge: &edit {metadata: {labels: {edited: "true"}}}}
  - patch: {kind: Pod, name: shell, merge: *edit}
  - patch: {kind: PersistentVolumeClaim, name: data, merge: *edit}
  - patch: {kind: Job, name: import, merge: *edit}
  - cluster: east
    expect:
      - {kind: Service, name: web, match: *edit, cel: "self.spec == before[0].spec"}
      - {kind: Pod, name: shell, match: *edit, cel: "has(self.spec.nodeName)"}
      - {kind: PersistentVolumeClaim, name: data, match: *edit, cel: "self.spec.volumeName == 'disk-7'"}
      - {kind: Job, name: import, match: *edit}
---
name: a deleted execution namespace comes back with its Works
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
steps:
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: everywhere}
      spec:
        resourceSelectors: [{apiVersion: v1, kind: ConfigMap, name: settings}]
        placement: {}
  - apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
  - delete: {kind: Namespace, name: karmada-es-east}
  - expect:
      - {kind: Work, namespace: karmada-es-east, count: 1}
      - {cluster: east, kind: ConfigMap, name: settings, changes: create, count: 2}
