name: a 55-character StatefulSet is accepted and gets no pod
description: >-
  The name may have 63 characters. But each pod has a label that holds the name, a dash and a hash of up to
  10 characters, and a label's value may have only 63. Past 52 characters, it depends on the hash.
steps:
  - apply:
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: orders-database-primary-europe-west-production-replicas}
        spec:
          selector: {matchLabels: {app: db}}
          template:
            metadata: {labels: {app: db}}
            spec: {containers: [{name: main, image: postgres}]}
  - expect:
      - {kind: Pod, count: 0}
      - {kind: Event, where: {reason: FailedCreate}, cel: "self.message.contains('must be no more than 63 characters')"}
      - {problem: too-long, site: statefulset.revision, count: 1}
---
name: two StatefulSets share a claim, and nothing fails
description: Template data-eu of set db, and template data of set eu-db, both come to data-eu-db-0.
steps:
  - apply: ./two-databases.yaml
  - expect:
      - {kind: Pod, names: [db-0, eu-db-0], match: {spec: {volumes: [{persistentVolumeClaim: {claimName: data-eu-db-0}}]}}}
      - {problem: collision, site: statefulset.claim, name: data-eu-db-0}
---
name: the scheme name-hash keeps the two claims apart
naming: {statefulset.claim: name-hash}
steps:
  - apply: ./two-databases.yaml
  - expect: {kind: PersistentVolumeClaim, names: ["data-eu-db-0-*", "data-eu-db-0-*"]}
---
name: a revision whose name is taken gets another hash
steps:
  - apply: {apiVersion: apps/v1, kind: ControllerRevision, metadata: {name: web-6455bfb9c}, revision: 1, data: {}}
  - apply: ./web.yaml
  - expect:
      - {kind: StatefulSet, match: {status: {collisionCount: 1, updateRevision: web-6455bfb9b}}}
      - {kind: ControllerRevision, count: 2}
---
name: a new StatefulSet adopts the pods and revisions of its namesake
description: This is how to change a field that no update may change, without stopping a pod.
steps:
  - apply: ./web.yaml
  - remember: {kind: Pod, name: web-0, as: before}
  - delete: {kind: StatefulSet, name: web, cascade: orphan}
  - expect: {kind: StatefulSet, count: 0}
  - apply: ./web.yaml
  - expect:
      - {kind: ControllerRevision, count: 1, match: {metadata: {ownerReferences: [{name: web}]}}}
      - {kind: Pod, name: web-0, match: {metadata: {ownerReferences: [{name: web}]}}, cel: "self.metadata.uid == before[0].metadata.uid"}
