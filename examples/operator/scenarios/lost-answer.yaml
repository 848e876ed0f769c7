name: a Database is seeded once
plugins: [../operator.ts]
settings: {database.flaw: seed}
steps:
  - always: {kind: Job, count: {max: 1}}
  - apply: ./orders.yaml
  - expect: {kind: Job, count: 1}
