name: a ReplicaSet never has too many pods
settings: { replicaset.expectations: false }
steps:
  - always: { kind: Pod, count: { max: 2 } }
  - apply:
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata: { name: web }
      spec:
        replicas: 2
        selector: { matchLabels: { app: web } }
        template:
          metadata: { labels: { app: web } }
          spec: { containers: [{ name: nginx, image: nginx }] }
  - expect: { kind: Pod, count: 2 }
