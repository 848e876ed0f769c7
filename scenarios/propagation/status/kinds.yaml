name: the counts of workloads and budgets add up on the hub
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply: one-of-each.yaml
  - expect:
      - {kind: StatefulSet, name: db, match: {status: {observedGeneration: 1, readyReplicas: 4, updatedReplicas: 4}}}
      - {kind: DaemonSet, name: agent, match: {status: {observedGeneration: 1, desiredNumberScheduled: 6, numberAvailable: 6}}}
      - {kind: ReplicaSet, name: cache, match: {status: {replicas: 2, availableReplicas: 2}}}
      - {kind: PodDisruptionBudget, name: db, match: {status: {currentHealthy: 4, desiredHealthy: 2, disruptionsAllowed: 2}}}
      - {kind: Job, name: import, match: {status: {active: 2}}}
      - {kind: Pod, name: shell, match: {status: {phase: Running, containerStatuses: [{ready: true}, {ready: true}]}}}
      - kind: ResourceBinding
        where: {status: {aggregatedStatus: [{health: Unhealthy}]}}
        names: [web-service, web-ingress, data-persistentvolumeclaim]
  - advance: 1h
  - expect:
      - {kind: Job, name: import, match: {status: {succeeded: 2, conditions: [{type: Complete, status: "True"}]}}}
      - {kind: Pod, name: shell, match: {status: {phase: Succeeded}}}
      - {kind: CronJob, name: report, match: {status: {lastScheduleTime: "2026-01-01T01:00:00Z"}}, cel: size(self.status.active) == 2}
---
name: addresses are collected, and a claim is Bound once it is so everywhere
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply: one-of-each.yaml
  - patch: {cluster: east, kind: Service, name: web, subresource: status, merge: &one {status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}}}
  - patch: {cluster: west, kind: Service, name: web, subresource: status, merge: {status: {loadBalancer: {ingress: [{ip: 192.0.2.2}]}}}}
  - patch: {cluster: east, kind: Ingress, name: web, subresource: status, merge: *one}
  - patch: {cluster: east, kind: PersistentVolumeClaim, name: data, subresource: status, merge: &bound {status: {phase: Bound}}}
  - expect:
      - {kind: Service, name: web, match: {status: {loadBalancer: {ingress: [{ip: 192.0.2.1}, {ip: 192.0.2.2}]}}}}
      - {kind: Ingress, name: web, match: *one}
      - {kind: PersistentVolumeClaim, name: data, match: {status: {phase: Pending}}}
      - kind: ResourceBinding
        name: web-ingress
        match: {status: {aggregatedStatus: [{clusterName: east, health: Healthy}, {clusterName: west, health: Unhealthy}]}}
  - patch: {cluster: west, kind: PersistentVolumeClaim, name: data, subresource: status, merge: *bound}
  - expect: {kind: PersistentVolumeClaim, name: data, match: *bound}
---
name: a Job that fails in its members fails on the hub
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
pods: [{exitCode: 1, runFor: 5s}]
steps:
  - apply: one-of-each.yaml
  - expect:
      - kind: Job
        name: import
        within: 1h
        match: {status: {conditions: [{type: Failed, message: "Job executed failed in member clusters east,west"}]}}
      - {kind: Pod, name: shell, match: {status: {phase: Failed}}, within: 1h}
