name: only a dependent with blockOwnerDeletion holds up a foreground deletion
description: >
  Foreground deletion deletes every dependent, and waits for those that ask for it.
  A uid follows from the seed and the name, so a scenario can spell it out.
steps:
  - apply:
      - apiVersion: v1
        kind: ConfigMap
        metadata: {name: left}
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          name: blocking
          finalizers: [example.com/hold]
          ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: left, uid: 01c61ddf-3d23-4fb4-9d99-1c4895b79b98, blockOwnerDeletion: true}]
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          name: bystander
          finalizers: [example.com/hold]
          ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: left, uid: 01c61ddf-3d23-4fb4-9d99-1c4895b79b98}]
  - delete: {kind: ConfigMap, name: left, cascade: foreground}
  - expect: {kind: ConfigMap, name: left, match: {metadata: {finalizers: [foregroundDeletion]}}}
  - patch: {kind: ConfigMap, name: blocking, merge: {metadata: {finalizers: null}}}
  - note: The owner goes, though its other dependent is still being deleted.
    expect: {kind: ConfigMap, names: [bystander, kube-root-ca.crt]}
  - patch: {kind: ConfigMap, name: bystander, merge: {metadata: {finalizers: null}}}
  - expect: {kind: ConfigMap, names: [kube-root-ca.crt]}
