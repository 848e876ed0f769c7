name: making the items of a list unique by their id
description: >
  An API author wants no two items of spec.parts to share an id, and tries each way in turn.
  `orrery crd check` gives the same verdicts, and explains them.
steps:
  - note: at first nothing keeps ids apart
    create:
      - apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata: {name: widgets.example.com}
        spec:
          group: example.com
          scope: Namespaced
          names: {plural: widgets, kind: Widget}
          versions:
            - name: v1
              served: true
              storage: true
              schema:
                openAPIV3Schema:
                  type: object
                  properties:
                    spec:
                      type: object
                      properties:
                        parts:
                          type: array
                          items:
                            type: object
                            required: [id]
                            properties:
                              id: {type: string}
                              colour: {type: string}
      - &twins
        apiVersion: example.com/v1
        kind: Widget
        metadata: {name: twins}
        spec:
          parts: [{id: bolt, colour: red}, {id: bolt, colour: blue}]
  - delete: {kind: Widget, name: twins}

  - note: OpenAPI's own keyword is forbidden, and would compare whole items anyway
    patch:
      <<: &widgets {kind: CustomResourceDefinition, name: widgets.example.com}
      json:
        - {op: add, path: /spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/parts/uniqueItems, value: true}
    fails: {code: 422, message: uniqueItems cannot be set to true since the runtime complexity becomes quadratic}

  - note: a CEL rule is priced for its worst case, 285,975 items each compared with every other
    patch:
      <<: *widgets
      json:
        - &rule
          op: add
          path: &rules /spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/parts/x-kubernetes-validations
          value: [{rule: "self.all(x, self.exists_one(y, x.id == y.id))", message: ids must be unique}]
    fails: {code: 422, message: estimated rule cost exceeds budget by factor of more than 100x}

  - note: even six items are too many, because each id might be 3 MiB long
    patch:
      <<: *widgets
      json:
        - *rule
        - op: add
          path: &maxItems /spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/parts/maxItems
          value: 6
    fails: {code: 422, message: exceeds budget by factor of 1.132488x}
  - note: five pass
    patch:
      <<: *widgets
      json: [*rule, {op: add, path: *maxItems, value: 5}]

  - note: with ids of at most 64 characters, 558 pass
    patch:
      <<: *widgets
      json:
        - op: add
          path: &maxLength /spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/parts/items/properties/id/maxLength
          value: 64
        - {op: replace, path: *maxItems, value: 558}
  - note: and not one more
    patch:
      <<: *widgets
      json: [{op: replace, path: *maxItems, value: 559}]
    fails: {code: 422, message: exceeds budget by factor of 1.000275x}
  - note: the rule works, though it cannot say which item is at fault
    create: *twins
    fails: {code: 422, message: ids must be unique}

  - note: a map list needs no rule and no bounds
    patch:
      <<: *widgets
      json:
        - {op: remove, path: *rules}
        - {op: remove, path: *maxItems}
        - {op: remove, path: *maxLength}
        - {op: add, path: /spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/parts/x-kubernetes-list-type, value: map}
        - {op: add, path: /spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/parts/x-kubernetes-list-map-keys, value: [id]}
  - note: and it names the duplicate
    create: *twins
    fails: {code: 422, message: 'spec.parts[1]: Duplicate value: {"id":"bolt"}'}
  - create:
      apiVersion: example.com/v1
      kind: Widget
      metadata: {name: distinct}
      spec:
        parts: [{id: bolt, colour: red}, {id: nut, colour: red}]
  - expect: {kind: Widget, names: [distinct]}
