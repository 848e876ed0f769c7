name: a Deployment stays up while the cluster that it was propagated to upgrades
description: >
  One class makes two clusters, which join a hub. The hub gives each a Deployment, its disruption budget and a CronJob.
  Then one cluster upgrades, and its nodes are drained one by one. After every single change, it has a ready pod.
clusters:
  management: {}
  hub: {hub: true}
settings: {topology.joinHub: hub}
pods:
  - {image: "web:*", startAfter: 20s}
steps:
  - apply: ./manifests/class.yaml
  - apply:
      - apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        metadata: {name: eu, labels: {tier: production}}
        spec: &small
          topology:
            class: small
            version: v1.33.0
            controlPlane: {replicas: 1}
            workers:
              machineDeployments: [{class: worker, name: general, replicas: 2}]
      - apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        metadata: {name: us, labels: {tier: production}}
        spec: *small
  - note: Each becomes a cluster of the world, with a Node for each Machine, and a member of the hub.
    expect:
      - {kind: Machine, count: 6, match: {status: {phase: Running}}, within: 2m}
      - {kind: Node, cluster: default/eu, count: 3}
      - {kind: Node, cluster: default/us, count: 3}
      - kind: clusters.cluster.karmada.io
        cluster: hub
        selector: tier=production
        names: [eu, us]
        match: {status: {conditions: [{type: Ready, status: "True"}]}}

  - cluster: hub
    apply:
      - apiVersion: policy.karmada.io/v1alpha1
        kind: PropagationPolicy
        metadata: {name: production}
        spec:
          resourceSelectors:
            - {apiVersion: apps/v1, kind: Deployment}
            - {apiVersion: policy/v1, kind: PodDisruptionBudget}
            - {apiVersion: batch/v1, kind: CronJob}
          placement:
            clusterAffinity: {labelSelector: {matchLabels: {tier: production}}}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          replicas: 2
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec: {containers: [{name: web, image: "web:1"}]}
      - apiVersion: policy/v1
        kind: PodDisruptionBudget
        metadata: {name: web}
        spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
      - apiVersion: batch/v1
        kind: CronJob
        metadata: {name: report}
        spec:
          schedule: "*/5 * * * *"
          jobTemplate:
            spec:
              template:
                spec: {restartPolicy: Never, containers: [{name: report, image: "report:1"}]}
  - expect: {kind: Deployment, cluster: hub, name: web, match: {status: {readyReplicas: 4}}, within: 20s}
  - remember: {kind: Pod, cluster: default/eu, selector: app=web, as: before}

  - always:
      - cluster: default/eu
        cel: >
          objects('Pod').exists(pod, pod.metadata.name.startsWith('web-') && !has(pod.metadata.deletionTimestamp)
            && pod.status.?conditions.orValue([]).exists(c, c.type == 'Ready' && c.status == 'True'))
      - {kind: Node, cluster: default/eu, where: {spec: {unschedulable: true}}, count: {max: 1}}
      - {kind: Cluster, name: eu, match: {status: {conditions: [{type: ControlPlaneReady, status: "True"}]}}}
  - patch: {kind: Cluster, name: eu, merge: {spec: {topology: {version: v1.34.0}}}}
  - note: The control plane is replaced, and then each worker.
    expect: {kind: Node, cluster: default/eu, count: 3, match: {status: {nodeInfo: {kubeletVersion: v1.34.0}}}, within: 5m}

  - advance: {to: "2026-01-01T00:11:00Z"}
  - expect:
      - {kind: Node, cluster: default/eu, changes: delete, count: 3}
      - kind: Pod
        cluster: default/eu
        selector: app=web
        count: 2
        cel: "!before.exists(old, old.metadata.uid == self.metadata.uid)"
      - {kind: Deployment, cluster: hub, name: web, match: {status: {readyReplicas: 4}}}
      - {kind: Job, cluster: default/eu, count: 2, match: {status: {succeeded: 1}}}
      - {kind: Job, cluster: default/us, count: 2, match: {status: {succeeded: 1}}}
      - {kind: Node, cluster: default/us, count: 3, match: {status: {nodeInfo: {kubeletVersion: v1.33.0}}}}

  - note: A deleted Cluster leaves the hub.
    delete: {kind: Cluster, name: us}
  - expect:
      - {kind: Cluster, names: [eu]}
      - {kind: clusters.cluster.karmada.io, cluster: hub, names: [eu]}
      - {kind: Deployment, cluster: hub, name: web, match: {status: {readyReplicas: 2}}}
