name: Propagation
description: >
  One Deployment, many clusters. A hub, as in Karmada, runs nothing itself: a chain of small controllers carries
  your wish to its members, and their status back.
clusters:
  hub: {hub: true}
  east: {memberOf: hub, nodes: 1}
  west: {memberOf: hub, nodes: 1}
steps:
  - note: We give the hub an ordinary Deployment of three replicas.
    predict: Where do its pods appear?
    apply:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 3
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec: {containers: [{name: main, image: "web:1"}]}

  - note: >
      Nowhere. The hub has no Deployment controller, so there the object is only a template. An object means nothing
      until some controller gives it a meaning.
    expect:
      - {kind: ReplicaSet, count: 0}
      - {kind: Deployment, cluster: east, count: 0}

  - note: A policy says where it should go. This one divides the replicas between east and west, two to one.
    apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: web}
      spec:
        resourceSelectors: [{apiVersion: apps/v1, kind: Deployment, name: web}]
        placement:
          replicaScheduling:
            replicaSchedulingType: Divided
            weightPreference:
              staticWeightList:
                - {targetCluster: {clusterNames: [east]}, weight: 2}
                - {targetCluster: {clusterNames: [west]}, weight: 1}

  - note: >
      Follow the chain. The detector made a ResourceBinding, and the scheduler wrote the shares into it. The binding
      controller made a Work for each member, and the execution controller carried each one out. From there on, each
      member did what any cluster does with a Deployment.
    code: ../../packages/propagation/src/scheduler/place.ts#targetsFor
    expect:
      - {kind: Pod, cluster: east, count: 2}
      - {kind: Pod, cluster: west, count: 1}
      - {kind: Deployment, name: web, match: {status: {readyReplicas: 3}}}

  - note: Somebody in the west goes behind the hub's back, and scales the Deployment there to zero.
    predict: Does the hub make up for it in the east, put it back, or not notice?
    scale: {cluster: west, kind: Deployment, name: web, replicas: 0}
  - note: >
      It puts it back. The Work is the wish and the member's object is the state, so this is the reconcile loop again,
      stretched across two clusters.
    code: ../../packages/propagation/src/execution/controller.ts#isDrift
    expect: {cluster: west, kind: Deployment, name: web, match: {spec: {replicas: 1}}}

  - note: The network between the hub and the west fails.
    fault: {partition: west}
  - note: Meanwhile we scale to six on the hub.
    predict: How many pods run in each member afterwards?
    scale: {kind: Deployment, name: web, replicas: 6}
  - note: >
      Four and one. The west keeps running what it last heard, and its second replica waits in its Work on the hub.
    expect:
      - {kind: Pod, cluster: east, count: 4}
      - {kind: Pod, cluster: west, count: 1}

  - note: The network is back.
    heal: {partition: west}
  - note: We did not have to ask again. A wish that is stored cannot be lost on the way.
    expect: {kind: Pod, cluster: west, count: 2, within: 1m}
