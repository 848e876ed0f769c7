apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: clusters.db.example.com}
spec:
  group: db.example.com
  scope: Cluster
  names: {kind: Cluster, plural: clusters}
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: clusters.cache.example.com}
spec:
  group: cache.example.com
  scope: Cluster
  names: {kind: Cluster, plural: clusters}
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
