name: Admission and unique list keys
description: >
  Controllers mend things afterwards. Only the API server can say no beforehand. We design a small API, and try three
  ways to keep two items of a list from sharing a name.
steps:
  - note: >
      We teach the API server a new kind. A Team has a list of players. Each must have a name, and the role has a default.
    create:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: teams.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {plural: teams, kind: Team}
        versions:
          - name: v1
            served: true
            storage: true
            schema:
              openAPIV3Schema:
                type: object
                properties:
                  players:
                    type: array
                    items:
                      type: object
                      required: [name]
                      properties:
                        name: {type: string}
                        role: {type: string, default: reserve}

  - note: The team "red" lists Ada twice, once as captain and once without a role.
    predict: Is it accepted? If so, is what is stored just what we sent?
    create: {apiVersion: example.com/v1, kind: Team, metadata: {name: red}, players: &twice [{name: Ada, role: captain}, {name: Ada}]}

  - note: >
      It is accepted, and the second Ada has become a reserve. Every write is first filled in with defaults, then
      judged, and only then stored. But no rule speaks of duplicates yet, so every reader must guess which Ada counts.
    code: ../../packages/apiserver/src/create.ts#create
    expect: {kind: Team, name: red, match: {players: [{name: Ada, role: captain}, {name: Ada, role: reserve}]}}

  - note: The first try. OpenAPI has a keyword that sounds right, uniqueItems.
    predict: Would it catch our two Adas?
    patch:
      <<: &teams {kind: CustomResourceDefinition, name: teams.example.com}
      json: [{op: add, path: /spec/versions/0/schema/openAPIV3Schema/properties/players/uniqueItems, value: true}]
    fails: {code: 422, message: uniqueItems cannot be set to true since the runtime complexity becomes quadratic}

  - note: >
      It would not, as it compares whole items, and Kubernetes forbids it anyway. The second try is a rule in CEL:
      for every player, exactly one player has that name.
    predict: The rule is correct. What could the API server have against it?
    patch:
      <<: *teams
      json:
        - op: add
          path: /spec/versions/0/schema/openAPIV3Schema/properties/players/x-kubernetes-validations
          value: [{rule: "self.all(a, self.exists_one(b, a.name == b.name))"}]
    fails: {code: 422, message: estimated rule cost exceeds budget by factor of more than 100x}

  - note: >
      Its price. A rule is priced for the longest list that fits in a request, and this one compares every pair.
      With maxItems and maxLength it could pass. The third try is simpler: we declare that the list is really a map,
      whose key is the name.
    patch:
      <<: *teams
      json:
        - {op: add, path: /spec/versions/0/schema/openAPIV3Schema/properties/players/x-kubernetes-list-type, value: map}
        - {op: add, path: /spec/versions/0/schema/openAPIV3Schema/properties/players/x-kubernetes-list-map-keys, value: [name]}

  - note: That was accepted. Now the team "blue" sends the same two Adas.
    predict: What becomes of blue? And of red, which breaks the new rule too?
    create: {apiVersion: example.com/v1, kind: Team, metadata: {name: blue}, players: *twice}
    fails: {code: 422, message: 'players[1]: Duplicate value: {"name":"Ada"}'}

  - note: >
      Blue is refused, after one pass over its list, and is told which item is at fault. Red stays as it is: admission
      guards the door, and never searches the house. So give a list its keys in the first version of your API.
    code: ../../packages/crd/src/structural/list-types.ts#repeats
    expect: {kind: Team, names: [red], cel: size(self.players) == 2}
