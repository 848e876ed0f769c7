name: objects that own each other can still be deleted in the foreground
description: >
  Each would wait for the other for ever, so the garbage collector turns blockOwnerDeletion off on one of them.
plugins: [./owner-uids.ts]
steps:
  - apply:
      - apiVersion: v1
        kind: ConfigMap
        metadata: {name: left}
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          name: right
          ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: left, uid: look-up, blockOwnerDeletion: true}]
  - apply:
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: left
        ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: right, uid: look-up, blockOwnerDeletion: true}]
  - note: Each has a live owner, so the pair is not garbage.
    expect: {kind: ConfigMap, names: [left, right, kube-root-ca.crt]}
  - delete: {kind: ConfigMap, name: left, cascade: foreground}
  - expect: {kind: ConfigMap, names: [kube-root-ca.crt]}
