name: an object whose owner does not exist is deleted
description: >
  Owners are matched by uid. A manifest restored from a backup names uids that the cluster has never seen, and is
  deleted as soon as it is applied, even if an owner of that name is there.
steps:
  - apply:
      - apiVersion: v1
        kind: ConfigMap
        metadata: {name: settings}
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          name: restored
          ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: settings, uid: 00000000-0000-4000-8000-000000000001}]
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          name: of-unknown-kind
          ownerReferences: [{apiVersion: unserved.example.com/v1, kind: Gizmo, name: g, uid: 00000000-0000-4000-8000-000000000001}]
  - note: An owner of a kind that the cluster does not serve cannot be looked up, so its dependent is spared.
    expect: {kind: ConfigMap, names: [settings, of-unknown-kind, kube-root-ca.crt]}
