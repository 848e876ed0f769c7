name: a Cluster comes up one control-plane Machine at a time, and its workers wait for the first
steps:
  - apply: ./manifests/class.yaml
  - apply:
      apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      metadata: {name: shop}
      spec:
        topology:
          class: small
          version: v1.33.0
          controlPlane: {replicas: 3}
          workers:
            machineDeployments: [{class: worker, name: general, replicas: 2}]
  - note: Provisioned says only that there is an endpoint. Nothing answers at it yet.
    expect:
      - kind: Cluster
        match:
          spec: {controlPlaneEndpoint: {host: shop.default.orrery.invalid, port: 6443}}
          status:
            phase: Provisioned
            infrastructureReady: true
            conditions: [{type: ControlPlaneInitialized, status: "False"}]
      - {kind: Secret, where: {type: cluster.x-k8s.io/secret}, names: [shop-kubeconfig, shop-ca, shop-etcd, shop-proxy, shop-sa, "shop-?????-?????"]}
      - {kind: Machine, selector: cluster.x-k8s.io/control-plane, count: 1, match: {status: {phase: Provisioning}}}
      - {kind: Machine, selector: "!cluster.x-k8s.io/control-plane", count: 2, match: {status: {phase: Pending}}}
      - {kind: Node, cluster: default/shop, count: 0}
  - advance: 1m
  - expect:
      - {kind: Cluster, match: {status: {controlPlaneReady: true}}}
      - kind: Node
        cluster: default/shop
        selector: node-role.kubernetes.io/control-plane
        count: 1
        match: {spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}}
      - {kind: Machine, where: {status: {phase: Provisioning}}, count: 3}
  - advance: 1m
  - expect: {kind: Node, cluster: default/shop, count: 4}
  - advance: 1m
  - expect:
      - {kind: Node, cluster: default/shop, count: 5, match: {status: {nodeInfo: {kubeletVersion: v1.33.0}}}}
      - {kind: KubeadmControlPlane, match: {status: {version: v1.33.0, replicas: 3, readyReplicas: 3}}}
      - {kind: Cluster, match: {status: {conditions: [{type: Ready, status: "True"}]}}}
      - cel: >
          objects('Machine').all(machine, objects('Node', 'default/shop').exists_one(node,
            node.spec.providerID == machine.spec.providerID && node.metadata.name == machine.status.nodeRef.name))
