name: objects that own each other can still be deleted in the foreground
description: >
  Each would wait for the other for ever, so the garbage collector turns blockOwnerDeletion off on one of them.
  A uid follows from the seed and the name, so a scenario can spell it out.
steps:
  - apply:
      - apiVersion: v1
        kind: ConfigMap
        metadata: {name: left}
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          name: right
          ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: left, uid: 01c61ddf-3d23-4fb4-9d99-1c4895b79b98, blockOwnerDeletion: true}]
  - apply:
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: left
        ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: right, uid: 2c57e08d-9d50-497e-be61-2bc8cf902576, blockOwnerDeletion: true}]
  - note: Each has a live owner, so the pair is not garbage.
    expect: {kind: ConfigMap, names: [left, right, kube-root-ca.crt]}
  - delete: {kind: ConfigMap, name: left, cascade: foreground}
  - expect: {kind: ConfigMap, names: [kube-root-ca.crt]}
