name: a failing init container keeps the pod from ever starting
description: It is restarted with back-off, unless the pod restarts Never, which fails the pod.
pods:
  - {image: "setup:*", runFor: 1s, exitCode: 1}
steps:
  - apply:
      - apiVersion: v1
        kind: Pod
        metadata: {name: server}
        spec:
          initContainers: [{name: migrate, image: "setup:1"}]
          containers: [{name: app, image: "web:1"}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: task}
        spec:
          restartPolicy: Never
          initContainers: [{name: migrate, image: "setup:1"}]
          containers: [{name: app, image: "web:1"}]
  - advance: 5s
  - note: kubectl shows these as Init:CrashLoopBackOff and Init:Error.
    expect:
      - {kind: Pod, name: server, match: {status: {phase: Pending, initContainerStatuses: [{restartCount: 1, state: {waiting: {reason: CrashLoopBackOff}}}]}}}
      - {kind: Pod, name: task, match: {status: {phase: Failed, initContainerStatuses: [{restartCount: 0, state: {terminated: {exitCode: 1}}}]}}}
