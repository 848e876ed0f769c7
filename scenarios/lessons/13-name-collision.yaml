name: A name collision and its migration
description: >
  Controllers make up names for what they create, and two different things can end up with one name. Finding a better
  scheme is easy. Moving a running fleet to it is the hard part.
clusters:
  hub: {hub: true}
  east: {memberOf: hub, nodes: 1}
steps:
  - note: >
      A policy sends the hub's Roles to its member, and the first is "team:dev". The hub makes a binding and a Work for
      it. Watch the name that the binding gets.
    apply:
      - apiVersion: policy.karmada.io/v1alpha1
        kind: PropagationPolicy
        metadata: {name: roles}
        spec:
          resourceSelectors: [{apiVersion: rbac.authorization.k8s.io/v1, kind: Role}]
          placement: {}
      - {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: "team:dev"}}

  - note: Somebody else adds a different Role, "team.dev".
    predict: A binding's name may not have a colon. What will this Role's binding be called, and will the Role arrive?
    apply: {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: team.dev}}

  - note: >
      Both want team.dev-role, because the scheme turns a colon into a dot. The second Role gets no binding and never
      arrives, although its author's write succeeded. A scheme that throws information away can collide.
    code: ../../packages/propagation/src/sites.ts#stem
    expect:
      - {problem: collision, site: propagation.binding, name: team.dev-role}
      - {kind: Role, cluster: east, names: ["team:dev"]}

  - note: We switch to a better scheme, which adds a hash of the whole identity, taken before anything is thrown away.
    predict: What happens to the binding and the Work that exist?
    code: ../../packages/propagation/src/sites.ts#byWholeIdentity
    naming: {propagation.binding: name-hash, propagation.work: name-hash}

  - note: >
      Nothing: an object can never be renamed. We could delete the binding and have it made anew, but it would take
      its Work along, and the Work would take the Role out of the member. So from here on we check, after every
      change, that the member never loses that Role.
    always: {kind: Role, cluster: east, name: "team:dev", count: 1}

  - note: To make it harder, the controller that migrates will crash after its third write, and be down for a minute.
    fault: {crash: {controller: propagation.migration, afterWrites: 3, down: 1m}}
  - note: We ask for the migration.
    predict: How would you move an object to a new name, if you might die between any two writes?
    migrate: [propagation.binding, propagation.work]

  - note: >
      Make a copy, mark the original as replaced, hand over, and only then delete. The crash has left one binding under
      two names, which does no harm, because the marks on the two say which is in charge.
    expect: {kind: ResourceBinding, count: 2}

  - note: A minute later the controller starts again, and remembers nothing.
    advance: 1m

  - note: >
      It read from the objects how far it had come, and went on from there. Meanwhile the second Role tried again, and
      got a name from the new scheme. Both are in the member now, and the first was there all along.
    code: ../../packages/propagation/src/migration/move.ts#move
    expect:
      - {kind: Role, cluster: east, names: ["team:dev", team.dev]}
      - {kind: ResourceBinding, count: 2}
      - {kind: ResourceBinding, name: team.dev-role, count: 0}
