name: only a dependent with blockOwnerDeletion holds up a foreground deletion
description: >
  Foreground deletion deletes every dependent, and waits for those that ask for it.
plugins: [./owner-uids.ts]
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
          ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: left, uid: look-up, blockOwnerDeletion: true}]
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          name: bystander
          finalizers: [example.com/hold]
          ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: left, uid: look-up}]
  - delete: {kind: ConfigMap, name: left, cascade: foreground}
  - expect: {kind: ConfigMap, name: left, match: {metadata: {finalizers: [foregroundDeletion]}}}
  - patch: {kind: ConfigMap, name: blocking, merge: {metadata: {finalizers: null}}}
  - note: The owner goes, though its other dependent is still being deleted.
    expect: {kind: ConfigMap, names: [bystander, kube-root-ca.crt]}
  - patch: {kind: ConfigMap, name: bystander, merge: {metadata: {finalizers: null}}}
  - expect: {kind: ConfigMap, names: [kube-root-ca.crt]}
