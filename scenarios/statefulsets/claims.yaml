name: claims outlive their pods and their set
steps:
  - apply: ./web.yaml
  - scale: {kind: StatefulSet, name: web, replicas: 1}
  - expect: {kind: Pod, names: [web-0]}
  - delete: {kind: StatefulSet, name: web}
  - expect:
      - {kind: Pod, count: 0}
      - {kind: PersistentVolumeClaim, names: [data-web-0, data-web-1, data-web-2]}
---
name: a retention policy hands claims to the garbage collector
description: The controller deletes no claim. It makes the set its owner, or the pod that is about to be scaled away.
steps:
  - apply: ./web.yaml
  - patch: {kind: StatefulSet, name: web, merge: {spec: {persistentVolumeClaimRetentionPolicy: {whenScaled: Delete, whenDeleted: Delete}}}}
  - expect: {kind: PersistentVolumeClaim, name: data-web-0, match: {metadata: {ownerReferences: [{kind: StatefulSet, name: web, controller: true}]}}}
  - scale: {kind: StatefulSet, name: web, replicas: 0}
  - expect: {kind: PersistentVolumeClaim, count: 0}
  - scale: {kind: StatefulSet, name: web, replicas: 1}
  - expect: {kind: PersistentVolumeClaim, names: [data-web-0]}
  - delete: {kind: StatefulSet, name: web}
  - expect: {kind: PersistentVolumeClaim, count: 0}
