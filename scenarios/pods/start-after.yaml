name: a pod is Pending until its containers have started
description: startAfter stands for pulling the image and creating the container. The first rule that matches wins.
pods:
  - {image: "heavy:*", startAfter: 30s}
  - {image: "*", startAfter: 1500ms}
steps:
  - apply:
      - apiVersion: v1
        kind: Pod
        metadata: {name: heavy}
        spec:
          containers: [{name: app, image: "heavy:1"}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: light}
        spec:
          containers: [{name: app, image: "web:1"}]
  - note: Both have a node at once.
    expect: {kind: Pod, match: {status: {phase: Pending, containerStatuses: [{state: {waiting: {reason: ContainerCreating}}}]}}}
  - advance: 1499ms
  - expect: {kind: Pod, match: {status: {phase: Pending}}}
  - advance: 1ms
  - expect: {kind: Pod, where: {status: {phase: Running}}, names: [light]}
  - advance: 28500ms
  - expect: {kind: Pod, match: {status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}}
