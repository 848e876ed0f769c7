name: the exit code decides how a pod ends
description: A pod that does not restart Always is a task. Without a rule it succeeds after 10 seconds.
pods:
  - {image: "report:*", runFor: 90s, exitCode: 3}
steps:
  - apply:
      - apiVersion: v1
        kind: Pod
        metadata: {name: plain}
        spec:
          restartPolicy: Never
          containers: [{name: app, image: "web:1"}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: once}
        spec:
          restartPolicy: Never
          containers: [{name: app, image: "report:1"}]
      - apiVersion: v1
        kind: Pod
        metadata: {name: again}
        spec:
          restartPolicy: OnFailure
          containers: [{name: app, image: "report:1"}]
  - advance: 10s
  - expect: {kind: Pod, name: plain, match: {status: {phase: Succeeded, containerStatuses: [{state: {terminated: {reason: Completed}}}]}}}
  - advance: 79s
  - expect: {kind: Pod, name: once, match: {status: {phase: Running}}}
  - advance: 1s
  - note: Under OnFailure the container is restarted in place, so the pod does not fail.
    expect:
      - {kind: Pod, name: once, match: {status: {phase: Failed, containerStatuses: [{state: {terminated: {exitCode: 3, reason: Error}}}]}}}
      - {kind: Pod, name: again, match: {status: {phase: Running, containerStatuses: [{restartCount: 1, lastState: {terminated: {exitCode: 3}}}]}}}
