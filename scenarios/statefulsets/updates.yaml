name: a partition holds the lower pods back
description: Lowering the partition step by step is how a StatefulSet does a canary release.
steps:
  - apply: ./web.yaml
  - patch: {kind: StatefulSet, name: web, merge: {spec: {updateStrategy: {rollingUpdate: {partition: 2}}}}}
  - patch: {kind: StatefulSet, name: web, strategic: {spec: {template: {spec: {containers: [{name: nginx, image: "nginx:2"}]}}}}}
  - note: Even a pod that is made again has the old template.
    delete: {kind: Pod, name: web-0}
  - expect: {kind: Pod, where: {spec: {containers: [{image: nginx}]}}, names: [web-0, web-1]}
  - patch: {kind: StatefulSet, name: web, merge: {spec: {updateStrategy: {rollingUpdate: {partition: 0}}}}}
  - expect:
      - {kind: Pod, count: 3, match: {spec: {containers: [{image: "nginx:2"}]}}}
      - {kind: StatefulSet, cel: self.status.currentRevision == self.status.updateRevision}
---
name: a rollback does not replace the broken pod
description: OrderedReady waits for every pod to be ready before it updates one, even the pod that the rollback would mend.
pods: [{image: "nginx:broken", ready: false}]
steps:
  - apply: ./web.yaml
  - patch: {kind: StatefulSet, name: web, strategic: {spec: {template: {spec: {containers: [{name: nginx, image: "nginx:broken"}]}}}}}
  - apply: ./web.yaml
  - advance: 1h
  - expect:
      - {kind: ControllerRevision, name: web-6455bfb9c, match: {revision: 3}}
      - {kind: Pod, where: {spec: {containers: [{image: "nginx:broken"}]}}, names: [web-2]}
  - note: Someone has to delete it.
    delete: {kind: Pod, name: web-2}
  - expect: {kind: StatefulSet, match: {status: {readyReplicas: 3, updatedReplicas: 3}}}
---
name: OnDelete updates only the pods that you delete
steps:
  - apply: ./web.yaml
  - patch: {kind: StatefulSet, name: web, merge: {spec: {updateStrategy: {type: OnDelete, rollingUpdate: null}}}}
  - patch: {kind: StatefulSet, name: web, strategic: {spec: {template: {spec: {containers: [{name: nginx, image: "nginx:2"}]}}}}}
  - expect: {kind: Pod, name: web-0, match: {spec: {containers: [{image: nginx}]}}}
  - delete: {kind: Pod, name: web-0}
  - expect: {kind: Pod, where: {spec: {containers: [{image: "nginx:2"}]}}, names: [web-0]}
---
name: revisionHistoryLimit counts only the revisions that nothing uses
steps:
  - apply: ./web.yaml
  - patch: {kind: StatefulSet, name: web, merge: {spec: {revisionHistoryLimit: 1, updateStrategy: {rollingUpdate: {partition: 3}}}}}
  - repeat: 4
    patch: {kind: StatefulSet, name: web, strategic: {spec: {template: {spec: {containers: [{name: nginx, image: "nginx:1.${i}"}]}}}}}
  - note: The pods have revision 1, the template has 5, and 4 is the history.
    expect: {kind: ControllerRevision, count: 3, cel: "self.revision in [1, 4, 5]"}
