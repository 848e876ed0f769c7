name: Four pod factories
description: >
  A ReplicaSet, a StatefulSet, a DaemonSet and a Job all make pods from a template. They differ in one thing:
  their answer to "which pods should exist?"
clusters: {main: {nodes: 2}}
pods:
  - {image: "task:*", runFor: 1m}
  - {image: "db:*", startAfter: 5s}
steps:
  - note: The ReplicaSet "web" says "any two". Its pods get random names, because one is as good as another.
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

  - note: The StatefulSet "db" wants two as well. Each of its pods takes five seconds to start.
    predict: How many of its pods are there right after this step, and what are they called?
    apply:
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: db}
      spec:
        replicas: 2
        serviceName: db
        selector: {matchLabels: {app: db}}
        template:
          metadata: {labels: {app: db}}
          spec: {containers: [{name: main, image: "db:1"}]}

  - note: >
      One, db-0. A StatefulSet says "these very two, in this order", so db-1 has to wait until db-0 is ready.
    code: ../../packages/workloads/src/stateful-set/plan.ts#plan
    expect: {kind: Pod, selector: app=db, names: [db-0, db-1], match: {status: {phase: Running}}, within: 10s}

  - note: The DaemonSet "logs" has no number at all. It says "one on each node".
    apply:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: logs}
      spec:
        selector: {matchLabels: {app: logs}}
        template:
          metadata: {labels: {app: logs}}
          spec: {containers: [{name: main, image: "logs:1"}]}

  - note: The Job "task" says "until two have succeeded, one at a time". Each of its pods works for a minute.
    apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: task}
      spec:
        completions: 2
        template:
          metadata: {labels: {app: task}}
          spec: {restartPolicy: Never, containers: [{name: main, image: "task:1"}]}

  - note: A third node joins the cluster.
    predict: Which of the four factories care? Does any pod move to the empty node?
    apply: {apiVersion: v1, kind: Node, metadata: {name: node-3}}

  - note: Only the DaemonSet. No pod ever moves, and the answers of the other three do not mention nodes.
    code: ../../packages/workloads/src/daemon-set/plan.ts#planFor
    expect:
      - {kind: Pod, selector: app=logs, count: 3}
      - {kind: Pod, where: {spec: {nodeName: node-3}}, names: ["logs-*"]}

  - note: We delete db-0. A ReplicaSet would make a stranger in its place.
    predict: What will the new pod be called?
    delete: {kind: Pod, name: db-0}
  - note: It is db-0 again. In a StatefulSet the name is the identity, by which a pod finds its disk, and peers find it.
    expect: {kind: Pod, name: db-0, changes: create, count: 2}

  - note: We let three minutes pass.
    predict: The Job's first pod is about to end. How often will a new one follow?
    advance: 3m

  - note: >
      Once. The other three factories count the pods that run, and are never done. A Job also counts those that have
      succeeded, so what it wants shrinks to nothing.
    code: ../../packages/workloads/src/job/plan.ts#wantedPods
    expect:
      - {kind: Pod, selector: app=task, count: 2, match: {status: {phase: Succeeded}}}
      - {kind: Job, match: {status: {conditions: [{type: Complete, status: "True"}]}}}
