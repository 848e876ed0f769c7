name: a deleted Database leaves no Disk
plugins: [../operator.ts]
settings: {database.flaw: disk}
steps:
  - apply: ./orders.yaml
  - expect: {kind: Disk, count: 1}
  - delete: {kind: Database, name: orders}
  - expect:
      - {kind: Database, count: 0}
      - {kind: Disk, count: 0}
