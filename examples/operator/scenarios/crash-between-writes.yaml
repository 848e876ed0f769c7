name: a Database gets a Secret and a Service
plugins: [../operator.ts]
settings: {database.flaw: access}
steps:
  - apply: ./orders.yaml
  - expect:
      - {kind: Secret, name: orders-login}
      - {kind: Service, name: orders-sql}
