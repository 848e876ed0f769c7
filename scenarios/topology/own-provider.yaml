name: the simulated provider plays kinds that come from your own CRDs
description: The control plane is a managed one. It has no machine template, and so no Machines.
settings: {topology.rules: v1.14, topology.provisionTime: 5m}
steps:
  - apply: ./manifests/acme.yaml
  - apply:
      - {apiVersion: infrastructure.example.com/v1, kind: AcmeCluster, metadata: {name: shop}, spec: {region: eu}}
      - {apiVersion: controlplane.example.com/v1, kind: AcmeControlPlane, metadata: {name: shop}, spec: {version: v1.33.0}}
      - apiVersion: infrastructure.example.com/v1
        kind: AcmeMachineTemplate
        metadata: {name: large}
        spec: {template: {spec: {size: large}}}
      - apiVersion: cluster.x-k8s.io/v1beta2
        kind: Cluster
        metadata: {name: shop}
        spec:
          infrastructureRef: {apiGroup: infrastructure.example.com, kind: AcmeCluster, name: shop}
          controlPlaneRef: {apiGroup: controlplane.example.com, kind: AcmeControlPlane, name: shop}
      - apiVersion: cluster.x-k8s.io/v1beta2
        kind: MachineDeployment
        metadata: {name: general}
        spec:
          clusterName: shop
          replicas: 2
          selector: {matchLabels: {pool: general}}
          template:
            metadata: {labels: {pool: general}}
            spec:
              clusterName: shop
              version: v1.33.0
              bootstrap: {dataSecretName: join-token}
              infrastructureRef: {apiGroup: infrastructure.example.com, kind: AcmeMachineTemplate, name: large}
  - expect:
      - kind: AcmeCluster
        match:
          metadata: {ownerReferences: [{kind: Cluster, name: shop}]}
          spec: {region: eu, controlPlaneEndpoint: {port: 6443}}
          status: {initialization: {provisioned: true}}
      - {kind: Node, cluster: default/shop, count: 0}
  - advance: 5m
  - expect:
      - {kind: AcmeControlPlane, match: {status: {version: v1.33.0}}}
      - {kind: AcmeMachine, count: 2, match: {spec: {size: large}}}
      - {kind: Machine, count: 2, match: {status: {phase: Running}}}
      - {kind: Node, cluster: default/shop, count: 2}
      - {kind: Cluster, match: {status: {conditions: [{type: Available, status: "True"}]}}}

  - patch: {kind: AcmeControlPlane, name: shop, merge: {spec: {version: v1.34.0}}}
  - advance: 4m59s
  - expect: {kind: AcmeControlPlane, match: {status: {version: v1.33.0}}}
  - advance: 1s
  - expect: {kind: AcmeControlPlane, match: {status: {version: v1.34.0}}}

  - delete: {kind: Cluster, name: shop}
  - expect:
      - {kind: Cluster, count: 0}
      - {kind: AcmeCluster, count: 0}
      - {kind: AcmeControlPlane, count: 0}
      - {kind: AcmeMachine, count: 0}
