name: v1.0 takes build 4-dev to build 5 for a decrease
description: Build tags are compared part by part, and a number such as 5 ranks below any other part, such as 4-dev.
steps:
  - apply:
      - manifests/class.yaml
      - apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        metadata: {name: shop}
        spec:
          topology: {class: small, version: v1.30.2+acme.4-dev, controlPlane: {replicas: 1}}
  - advance: 10m
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {version: v1.30.2+acme.5}}}}
    fails: {code: 422, message: '"v1.30.2+acme.5": cannot be decreased'}
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {version: v1.30.2+acme.5-ga}}}}
  - advance: 10m
  - expect: {kind: Machine, count: 1, match: {spec: {version: v1.30.2+acme.5-ga}, status: {phase: Running}}}
---
name: v1.14 admits build 4-dev to build 5
description: Its webhook looks for a decrease in major, minor and patch alone.
settings: {topology.rules: v1.14}
steps:
  - apply:
      - manifests/class-v1beta2.yaml
      - apiVersion: cluster.x-k8s.io/v1beta2
        kind: Cluster
        metadata: {name: shop}
        spec:
          topology: {classRef: {name: small}, version: v1.30.2+acme.4-dev, controlPlane: {replicas: 1}}
  - advance: 10m
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {version: v1.30.2+acme.5}}}}
  - expect: {kind: Cluster, name: shop, match: {spec: {topology: {version: v1.30.2+acme.5}}}}
