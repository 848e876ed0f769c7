name: a finalizer on one object keeps its namespace Terminating
description: The namespace's conditions name what remains and the finalizer that holds it. Nothing new can be created.
steps:
  - apply:
      - apiVersion: v1
        kind: Namespace
        metadata: {name: team}
      - apiVersion: v1
        kind: ConfigMap
        metadata: {name: held, namespace: team, finalizers: [example.com/hold]}
  - delete: {kind: Namespace, name: team}
  - expect:
      - {kind: ConfigMap, namespace: team, names: [held]}
      - kind: Namespace
        name: team
        match:
          spec: {finalizers: [kubernetes]}
          status:
            phase: Terminating
            conditions:
              - type: NamespaceContentRemaining
                status: "True"
                message: "Some resources are remaining: configmaps. has 1 resource instances"
              - type: NamespaceFinalizersRemaining
                status: "True"
                message: "Some content in the namespace has finalizers remaining: example.com/hold in 1 resource instances"
  - apply:
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: late, namespace: team}
    fails: {code: 403, message: unable to create new content in namespace team because it is being terminated}
  - note: What is there can still be changed, or no finalizer could ever be taken off.
    patch: {kind: ConfigMap, namespace: team, name: held, merge: {metadata: {finalizers: null}}}
  - expect: {kind: Namespace, name: team, count: 0}
