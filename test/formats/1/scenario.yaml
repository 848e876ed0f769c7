name: a world of format 1
clusters: {hub: {hub: true}, eu: {nodes: 1, memberOf: hub}}
pods: [{image: report, runFor: 1h}]
naming: {propagation.binding: name-hash}
steps:
  - apply:
      - apiVersion: policy.karmada.io/v1alpha1
        kind: PropagationPolicy
        metadata: {name: jobs}
        spec: {resourceSelectors: [{apiVersion: batch/v1, kind: Job}], placement: {}}
      - apiVersion: batch/v1
        kind: Job
        metadata: {name: report}
        spec: {template: {spec: {restartPolicy: Never, containers: [{name: report, image: report}]}}}
  - advance: 30m
  - expect: {kind: Pod, cluster: eu, count: 1}
