name: the v1.0 webhook reports every fault of a new Cluster at once
steps:
  - create:
      apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      metadata: {name: shop}
      spec:
        controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: mine, namespace: far}
        topology:
          version: latest
          workers:
            machineDeployments: [{class: worker, name: a}, {class: worker, name: a}]
    fails:
      code: 422
      message:
        - admission webhook "validation.cluster.cluster.x-k8s.io" denied the request
        - 'spec.controlPlaneRef.namespace: Invalid value: "far": must match metadata.namespace'
        - 'spec.topology.class: Invalid value: "": cannot be empty'
        - '"vlatest": must be a valid semantic version'
        - MachineDeployment with name "a" is defined more than once
        - cannot be set when a Topology is defined
---
name: under v1.0 a Cluster keeps its class, and its version never falls
steps:
  - apply:
      - manifests/class.yaml
      - apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        metadata: {name: shop}
        spec:
          topology: {class: small, version: 1.32.1, controlPlane: {replicas: 1}}
  - advance: 10m
  - note: The webhook added the v. It also let the controller set the references, which it refuses on a create.
    expect:
      kind: Cluster
      name: shop
      match: {spec: {topology: {version: v1.32.1}, controlPlaneRef: {kind: KubeadmControlPlane, namespace: default}}}
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {class: large}}}}
    fails: {code: 422, message: class cannot be changed}
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {version: v1.32.1-rc.1}}}}
    fails: {code: 422, message: cannot be decreased}
---
name: with the feature gate off, a topology is refused
settings: {topology.featureGate: false}
steps:
  - create:
      apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      metadata: {name: shop}
      spec: {topology: {class: small, version: v1.32.1}}
    fails: {code: 422, message: can be set only if the ClusterTopology feature flag is enabled}
