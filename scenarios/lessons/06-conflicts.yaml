name: Conflicts
description: >
  Many writers share each object, and nobody ever takes a lock. One number, the resourceVersion, keeps them from
  undoing each other's work.
pods:
  - {image: "web:*", startAfter: 30s}
steps:
  - note: A guest list, with one name on it. Ada and Bob both read it, and each wants to join.
    create: {apiVersion: v1, kind: ConfigMap, metadata: {name: party}, data: {guests: Zoe}}
  - note: Ada adds her name to what she read, and writes it back.
    patch: {kind: ConfigMap, name: party, merge: {data: {guests: "Zoe, Ada"}}}
  - note: Bob adds his name to what he read, and writes it back.
    predict: Who is on the list afterwards? Does anybody get an error?
    patch: {kind: ConfigMap, name: party, merge: {data: {guests: "Zoe, Bob"}}}
  - note: Zoe and Bob. Ada's write is lost, and nobody was told.
    expect: {kind: ConfigMap, name: party, match: {data: {guests: "Zoe, Bob"}}}

  - note: >
      Cy has an old copy too, but she is more careful. Every write gives an object a new resourceVersion, and she sends
      an old one along, to say: this is the version that I am changing.
    predict: Does Cy push Bob off the list?
    patch: {kind: ConfigMap, name: party, merge: {metadata: {resourceVersion: "1"}, data: {guests: "Zoe, Cy"}}}
    fails: {code: 409, reason: Conflict, message: the object has been modified}
  - note: >
      No. Her write is refused whole, and she must read again and decide again. This is optimistic concurrency, and
      one comparison is all there is to it.
    code: ../../packages/apiserver/src/update.ts#checkResourceVersion
    expect: {kind: ConfigMap, name: party, match: {data: {guests: "Zoe, Bob"}}}

  - note: Controllers are in Cy's place all day. Here is a ReplicaSet, whose pod takes 30 seconds to start.
    apply:
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata: {name: web}
      spec:
        replicas: 1
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec: {containers: [{name: main, image: "web:1"}]}
  - note: From now on, its controller hears of changes to ReplicaSets a minute late.
    fault: {lag: {controller: replicaset, kind: ReplicaSet, by: 1m}}
  - note: We put a label on the ReplicaSet. The controller's copy is now one version behind.
    patch: {kind: ReplicaSet, name: web, merge: {metadata: {labels: {team: red}}}}

  - note: The pod becomes ready. The controller sees that at once, and wants to say so in the ReplicaSet's status.
    predict: We changed a label, and it changes the status. Do the two collide?
    advance: 30s
  - note: >
      They do: a version belongs to the whole object. The pod is ready, but the status still says that none is.
      A refused write changes nothing, so you see no trace of the controller's tries.
    expect:
      - {kind: Pod, match: {status: {phase: Running}}}
      - {kind: ReplicaSet, match: {status: {readyReplicas: 0}}}

  - note: Another 30 seconds, and our label reaches the controller's cache.
    advance: 30s
  - note: >
      It did not send its old write again. It reconciled from the start, with the new copy, and that went through.
      For a controller a conflict is no accident, and only means "look again".
    expect: {kind: ReplicaSet, match: {metadata: {labels: {team: red}}, status: {readyReplicas: 1}}}
