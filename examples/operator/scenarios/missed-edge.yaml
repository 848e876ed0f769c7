name: a new log level reaches the ConfigMap
plugins: [../operator.ts]
settings: {database.flaw: config}
steps:
  - apply: ./orders.yaml
  - expect: {kind: ConfigMap, name: orders-config, match: {data: {logLevel: info}}}
  - patch: {kind: Database, name: orders, merge: {spec: {logLevel: debug}}}
  - expect: {kind: ConfigMap, name: orders-config, match: {data: {logLevel: debug}}}
