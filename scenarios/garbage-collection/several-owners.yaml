name: a dependent lives until its last owner is gone
description: >
  While one owner remains, the garbage collector only removes the references to the others.
  A uid follows from the seed and the name, so a scenario can spell it out.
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
          ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: left, uid: 01c61ddf-3d23-4fb4-9d99-1c4895b79b98}, {apiVersion: v1, kind: ConfigMap, name: right, uid: 2c57e08d-9d50-497e-be61-2bc8cf902576}]
  - delete: {kind: ConfigMap, name: left}
  - note: The reference to the deleted owner is taken off.
    expect:
      - {kind: ConfigMap, name: shared, match: {metadata: {ownerReferences: [{name: right}]}}}
      - {kind: ConfigMap, where: {metadata: {ownerReferences: [{name: left}]}}, count: 0}
  - delete: {kind: ConfigMap, name: right}
  - expect: {kind: ConfigMap, name: shared, count: 0}
