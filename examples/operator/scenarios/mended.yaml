name: the whole life of a Database
plugins: [../operator.ts]
steps:
  - always:
      - {kind: Pod, selector: "!job-name", count: {max: 3}}
      - {kind: Job, count: {max: 1}}
  - apply: ./orders.yaml
  - expect:
      - {kind: Pod, selector: "!job-name", names: [orders-0, orders-1]}
      - {kind: Secret, name: orders-login}
      - {kind: Service, name: orders-sql}
      - {kind: Job, count: 1}
      - {kind: ConfigMap, name: orders-config, match: {data: {logLevel: info}}}
      - {kind: Disk, count: 1}
  - patch: {kind: Database, name: orders, merge: {spec: {replicas: 3, logLevel: debug}}}
  - expect:
      - {kind: Pod, selector: "!job-name", count: 3}
      - {kind: ConfigMap, name: orders-config, match: {data: {logLevel: debug}}}
  - patch: {kind: Database, name: orders, merge: {spec: {replicas: 1}}}
  - expect: {kind: Pod, selector: "!job-name", names: [orders-0]}
  - delete: {kind: Database, name: orders}
  - expect:
      - {kind: Database, count: 0}
      - {kind: Disk, count: 0}
      - {kind: Pod, count: 0}
