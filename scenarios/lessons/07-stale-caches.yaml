name: Stale caches and expectations
description: >
  A controller reads from a cache, and the cache is always a little behind, even on the controller's own writes.
  How does it keep from doing everything twice?
settings:
  replicaset.expectations: true
steps:
  - note: A cache is usually milliseconds behind. We make it ten seconds for pods, so that we can watch.
    fault: {lag: {controller: replicaset, kind: Pod, by: 10s}}

  - note: >
      A ReplicaSet wants two pods. Its controller will create them and write its status, and that write will wake it
      again, long before its cache shows any pod.
    predict: The second time it again wants 2 and sees 0. How many pods will there be?
    apply:
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata: {name: web}
      spec:
        replicas: 2
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec: {containers: [{name: main, image: "web:1"}]}

  - note: >
      Two, though the status shows that it still sees none. Before creating, it made a note in its memory: "I expect
      two pods". Until its cache has shown them, it does not trust its own count, and creates and deletes nothing.
    code: ../../packages/workloads/src/replicas/controller.ts#sync
    expect:
      - {kind: Pod, count: 2}
      - {kind: ReplicaSet, match: {status: {replicas: 0}}}

  - note: Ten seconds later the news arrives, and the expectations are met.
    advance: 10s

  - note: Now something is badly wrong, and the cache falls six minutes behind.
    fault: {lag: {controller: replicaset, kind: Pod, by: 6m}}
  - note: We ask for a third pod. The controller creates it, and waits to see it.
    scale: {kind: ReplicaSet, name: web, replicas: 3}
  - note: Five minutes pass, without a word of that pod.
    predict: An event can also be lost for good. Should the controller wait for ever? What happens if it does not?
    advance: 5m

  - note: >
      Expectations run out after five minutes. The controller believed its cache again, and made a fourth pod.
      Its authors chose a pod too many over a ReplicaSet that is stuck for ever.
    code: ../../packages/runtime/src/expectations.ts#unmetUntil
    expect: {kind: Pod, count: 4}

  - note: The cache recovers.
    predict: Does anybody have to clean up?
    heal: all

  - note: >
      No: wants 3, sees 4, and the same loop mends its own mistake. Now set `replicaset.expectations` to false at the top
      of this scenario, and run it again. Which check fails first, and with how many pods?
    expect: {kind: Pod, count: 3}
