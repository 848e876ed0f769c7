name: a definition is usable by the next object
description: The schema gives defaults and refuses what does not fit. An apply removes what the last one set.
steps:
  - apply:
      - ./widgets.crd.yaml
      - {apiVersion: example.com/v1, kind: Widget, metadata: {name: a}, spec: {size: 2, colour: red, tags: [x, z]}}
  - apply: {apiVersion: example.com/v1, kind: Widget, metadata: {name: a}, spec: {size: 2, tags: [new]}}
  - expect: {kind: wd, name: a, match: {metadata: {generation: 2}, spec: {colour: grey, tags: [new]}}}
  - scale: {kind: Widget, name: a, replicas: 11}
    fails: {reason: Invalid, message: spec.size in body should be less than or equal to 10}
  - scale: {kind: Widget, name: a, replicas: 5}
  - note: A write to the status is no new generation.
    patch: {kind: Widget, name: a, subresource: status, merge: {status: {size: 5}}}
  - expect: {kind: Widget, name: a, match: {metadata: {generation: 3}, spec: {size: 5}, status: {size: 5}}}
  - patch: {kind: Widget, name: a, strategic: {spec: {size: 1}}}
    fails: {code: 415}
---
name: a new default shows in objects that were stored without it
description: Defaults are given on every read, so no object has to be written again.
steps:
  - apply:
      - ./widgets.crd.yaml
      - {apiVersion: example.com/v1, kind: Widget, metadata: {name: a}, spec: {}}
  - patch:
      kind: crd
      name: widgets.example.com
      json: [{op: add, path: /spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/size/default, value: 3}]
  - expect: {kind: Widget, name: a, match: {metadata: {generation: 1}, spec: {size: 3}}}
---
name: a version that was once stored cannot be dropped
steps:
  - apply:
      - ./widgets.crd.yaml
      - {apiVersion: example.com/v1, kind: Widget, metadata: {name: a}, spec: {size: 2}}
  - patch:
      kind: crd
      name: widgets.example.com
      json:
        - {op: copy, from: /spec/versions/0, path: /spec/versions/1}
        - {op: replace, path: /spec/versions/1/name, value: v2}
        - {op: replace, path: /spec/versions/0/storage, value: false}
  - expect:
      - {kind: widgets.v2.example.com, name: a, match: {apiVersion: example.com/v2, spec: {size: 2}}}
      - {kind: crd, name: widgets.example.com, match: {status: {storedVersions: [v1, v2]}}}
  - patch: {kind: crd, name: widgets.example.com, json: [{op: remove, path: /spec/versions/0}]}
    fails: {message: v1 was previously a storage version}
