name: a dependent lives until its last owner is gone
description: >
  While one owner remains, the garbage collector only removes the references to the others.
plugins: [./owner-uids.ts]
steps:
  - apply:
      - apiVersion: v1
        kind: ConfigMap
        metadata: {name: left}
      - apiVersion: v1
        kind: ConfigMap
        metadata: {name: right}
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          name: shared
          ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: left, uid: look-up}, {apiVersion: v1, kind: ConfigMap, name: right, uid: look-up}]
  - delete: {kind: ConfigMap, name: left}
  - note: The reference to the deleted owner is taken off.
    expect:
      - {kind: ConfigMap, name: shared, match: {metadata: {ownerReferences: [{name: right}]}}}
      - {kind: ConfigMap, where: {metadata: {ownerReferences: [{name: left}]}}, count: 0}
  - delete: {kind: ConfigMap, name: right}
  - expect: {kind: ConfigMap, name: shared, count: 0}
