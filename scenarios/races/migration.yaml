name: a migration goes on after a request has failed
description: >
  Only a name that is refused leaves an object where it is. Any other failure is tried again.
clusters: {hub: {hub: true}, east: {memberOf: hub}}
steps:
  - apply: [./everywhere.policy.yaml, ./web.yaml]
  - always:
      - {kind: Deployment, cluster: east, count: 1}
      - {kind: ResourceBinding, count: {max: 2}}
      - {kind: Work, namespace: karmada-es-east, count: {max: 2}}
  - naming: {propagation.binding: name-hash, propagation.work: name-hash}
  - fault: {api: {controller: propagation.migration, verb: patch, kind: ResourceBinding, error: InternalError, times: 1}}
  - fault: {api: {controller: propagation.migration, verb: create, kind: Work, times: 1, committed: true}}
  - migrate: [propagation.binding, propagation.work]
  - advance: 5m
  - expect:
      - {kind: ResourceBinding, names: ["web-deployment-*"]}
      - {kind: Work, namespace: karmada-es-east, names: ["web-deployment-*"]}
---
name: a migration waits for its cache to show the objects that it has moved
description: >
  To a cache that is behind, an object has yet to move, and its clone is a stranger that holds the new name.
clusters: {hub: {hub: true}, east: {memberOf: hub}}
steps:
  - apply: [./everywhere.policy.yaml, ./web.yaml]
  - always:
      - {kind: Deployment, cluster: east, count: 1}
      - {kind: ResourceBinding, count: {max: 2}}
      - {kind: Work, namespace: karmada-es-east, count: {max: 2}}
  - naming: {propagation.binding: name-hash, propagation.work: name-hash}
  - fault: {lag: {controller: propagation.migration, by: 10s}}
  - migrate: [propagation.binding, propagation.work]
  - advance: 5m
  - expect:
      - {kind: ResourceBinding, names: ["web-deployment-*"]}
      - {kind: Work, namespace: karmada-es-east, names: ["web-deployment-*"]}
