name: scaling keeps the pods that it does not have to remove
description: Names are random, so the pods are remembered and compared by uid.
steps:
  - apply: web.yaml
  - remember: {kind: Pod, selector: app=web, as: first}
  - scale: {kind: ReplicaSet, name: web, replicas: 5}
  - expect:
      - {kind: Pod, selector: app=web, count: 5}
      - cel: sets.contains(objects('Pod').map(pod, pod.metadata.uid), first.map(pod, pod.metadata.uid))
  - remember: {kind: Pod, selector: app=web, as: five}
  - scale: {kind: ReplicaSet, name: web, replicas: 2}
  - expect:
      kind: Pod
      selector: app=web
      count: 2
      cel: >
        five.exists(pod, pod.metadata.uid == self.metadata.uid) &&
        objects('ReplicaSet').exists_one(set, set.metadata.uid == self.metadata.ownerReferences[0].uid)
