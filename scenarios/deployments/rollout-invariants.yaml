name: a rolling update never asks for more pods than its surge allows, and replaces every one
description: >
  The bounds of a rollout are about several objects at once, and about every moment. CEL can say both.
pods:
  - {startAfter: 5s}
steps:
  - apply: web.yaml
  - expect: {kind: Deployment, name: web, cel: "self.status.?readyReplicas.orValue(0) == self.spec.replicas", within: 1m}
  - remember: {kind: Pod, selector: app=web, as: old}
  - note: a quarter of 3 replicas is one pod of surge, rounded up, and no unavailable pod, rounded down
    always:
      - kind: Deployment
        name: web
        cel: objects('ReplicaSet').map(set, set.spec.replicas).sum() <= self.spec.replicas + 1
      - cel: objects('Pod').filter(pod, pod.status.phase == 'Running' && !has(pod.metadata.deletionTimestamp)).size() >= 3
  - patch:
      kind: Deployment
      name: web
      strategic: {spec: {template: {spec: {containers: [{name: nginx, image: "nginx:2"}]}}}}
  - expect:
      kind: Pod
      selector: app=web
      count: 3
      cel: "!old.exists(pod, pod.metadata.uid == self.metadata.uid)"
      within: 1m
