name: init containers run one after another before the others start
description: The pod is Pending until the last of them has succeeded.
pods:
  - {image: "setup:*", runFor: 20s}
steps:
  - apply:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        initContainers: [{name: migrate, image: "setup:1"}, {name: seed, image: "setup:1"}]
        containers: [{name: app, image: "web:1"}]
  - advance: 20s
  - expect:
      kind: Pod
      match:
        status:
          phase: Pending
          conditions: [{type: Initialized, status: "False", message: "containers with incomplete status: [seed]"}]
          initContainerStatuses:
            - {name: migrate, ready: true, state: {terminated: {reason: Completed}}}
            - {name: seed, ready: false, state: {running: {}}}
          containerStatuses: [{state: {waiting: {reason: PodInitializing}}}]
  - advance: 20s
  - note: The second has had its 20 seconds too.
    expect: {kind: Pod, match: {status: {phase: Running, conditions: [{type: Initialized, status: "True"}]}}}
