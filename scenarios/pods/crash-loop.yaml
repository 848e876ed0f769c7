name: a crashing container is restarted ever more slowly
description: The first restart is immediate. Then the wait doubles from 10 seconds up to 5 minutes.
pods:
  - {image: "web:1", runFor: 5s, exitCode: 1}
steps:
  - apply:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers: [{name: app, image: "web:1"}]
  - advance: 5s
  - expect: {kind: Pod, match: {status: {containerStatuses: [{restartCount: 1, state: {running: {}}}]}}}
  - advance: 5s
  - expect:
      - {kind: Pod, match: {status: {containerStatuses: [{restartCount: 1, state: {waiting: {reason: CrashLoopBackOff}}}]}}}
      - {kind: Pod, match: {status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}}
      - {kind: Event, where: {reason: BackOff}, match: {type: Warning, source: {component: kubelet}}}
  - advance: 10s
  - expect: {kind: Pod, match: {status: {containerStatuses: [{restartCount: 2, state: {running: {}}}]}}}
  - note: It runs for 5 seconds and waits for 20.
    advance: 24s
  - expect: {kind: Pod, match: {status: {containerStatuses: [{restartCount: 2, state: {waiting: {reason: CrashLoopBackOff}}}]}}}
  - advance: 1s
  - expect: {kind: Pod, match: {status: {containerStatuses: [{restartCount: 3, state: {running: {}}}]}}}
  - note: The sixth restart is at 5m40s, and from then on there is one every 5m5s.
    advance: {to: "2026-01-01T01:00:00Z"}
  - expect: {kind: Pod, match: {status: {containerStatuses: [{restartCount: 16, state: {waiting: {reason: CrashLoopBackOff}}}]}}}
  - note: A new image does not wait for the back-off.
    patch: {kind: Pod, name: web, strategic: {spec: {containers: [{name: app, image: "web:2"}]}}}
  - expect: {kind: Pod, match: {status: {containerStatuses: [{restartCount: 17, state: {running: {}}}]}}}
