name: a Database never has more pods than it asks for
plugins: [../operator.ts]
settings: {database.flaw: pods}
steps:
  - always: {kind: Pod, selector: "!job-name", count: {max: 3}}
  - apply: ./orders.yaml
  - expect: {kind: Pod, selector: "!job-name", count: 2}
  - patch: {kind: Database, name: orders, merge: {spec: {replicas: 3}}}
  - expect: {kind: Pod, selector: "!job-name", count: 3}
