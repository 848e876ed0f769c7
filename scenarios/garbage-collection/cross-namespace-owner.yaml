name: an owner in another namespace counts as missing
description: >
  An owner reference has no namespace: the owner is looked for beside the dependent.
plugins: [./owner-uids.ts]
steps:
  - apply:
      - apiVersion: v1
        kind: ConfigMap
        metadata: {name: left}
      - apiVersion: v1
        kind: Namespace
        metadata: {name: team}
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          name: copy
          namespace: team
          ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: left, uid: look-up}]
  - note: The copy is deleted although its owner lives, and an Event says why.
    expect:
      - {kind: ConfigMap, namespace: team, name: copy, count: 0}
      - kind: Event
        namespace: team
        match: {type: Warning, reason: OwnerRefInvalidNamespace}
        cel: >-
          objects('ConfigMap').exists(owner, owner.metadata.name == 'left' && self.message ==
            'ownerRef [v1/ConfigMap, namespace: team, name: left, uid: ' + owner.metadata.uid + '] does not exist in namespace "team"')
  - apply:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata:
        name: reader
        ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: left, uid: look-up}]
  - delete: {kind: ConfigMap, name: left}
  - note: A cluster-wide object has no namespace to look in, so it is never collected.
    expect:
      - {kind: ClusterRole, name: reader}
      - {kind: Event, where: {involvedObject: {name: reader}}, match: {reason: OwnerRefInvalidNamespace}}
