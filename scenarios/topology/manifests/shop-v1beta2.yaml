apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: shop}
spec:
  topology:
    classRef: {name: small}
    version: v1.32.1
    controlPlane: {replicas: 1}
    workers:
      machineDeployments:
        - {class: worker, name: web, replicas: 2}
        - {class: worker, name: api, replicas: 1}
        - {class: worker, name: db, replicas: 1}
