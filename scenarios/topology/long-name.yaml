name: a 63-character Cluster name makes its children's names indistinguishable
description: >-
  A name past 63 characters is cut to 58 and gets five random ones. The cut takes the worker's name with it,
  so the control plane, the deployments, their sets and their Machines all read alike. Only labels tell them apart.
steps:
  - apply:
      - ./manifests/class.yaml
      - apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        metadata: {name: payments-platform-northern-europe-production-general-purpose-01}
        spec:
          topology:
            class: small
            version: v1.32.1
            controlPlane: {replicas: 1}
            workers:
              machineDeployments:
                - {class: worker, name: web, replicas: 1}
                - {class: worker, name: db, replicas: 1}
  - advance: 5m
  - expect:
      - {kind: KubeadmControlPlane, names: [&alike "payments-platform-northern-europe-production-general-purpo?????"]}
      - {kind: MachineDeployment, names: [*alike, *alike]}
      - {kind: MachineSet, names: [*alike, *alike]}
      - {kind: Machine, names: [*alike, *alike, *alike]}
      - {kind: Machine, selector: topology.cluster.x-k8s.io/deployment-name=db, count: 1}
