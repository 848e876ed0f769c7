name: v1.0 admits a jump of two minors
description: Its webhook only asks that the version does not fall, though Kubernetes upgrades one minor at a time.
steps:
  - apply:
      - manifests/class.yaml
      - apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        metadata: {name: shop}
        spec:
          topology: {class: small, version: v1.32.1, controlPlane: {replicas: 1}}
  - advance: 10m
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {version: v1.34.0}}}}
  - expect: {kind: Cluster, name: shop, match: {spec: {topology: {version: v1.34.0}}}}
---
name: v1.14 refuses a jump of two minors
settings: {topology.rules: v1.14}
steps:
  - apply:
      - manifests/class-v1beta2.yaml
      - apiVersion: cluster.x-k8s.io/v1beta2
        kind: Cluster
        metadata: {name: shop}
        spec:
          topology: {classRef: {name: small}, version: v1.32.1, controlPlane: {replicas: 1}}
  - advance: 10m
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {version: v1.34.0}}}}
    fails: {code: 422, message: 'version cannot be increased from "1.32.1" to "1.34.0"'}
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {version: v1.33.0}}}}
  - advance: 10m
  - expect: {kind: Machine, count: 1, match: {spec: {version: v1.33.0}, status: {phase: Running}}}
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {version: v1.34.0}}}}
  - advance: 10m
  - expect: {kind: Machine, count: 1, match: {spec: {version: v1.34.0}, status: {phase: Running}}}
