name: a definition waits for its objects
description: Deleting a definition deletes every object of its kind. One with a finalizer holds the definition up.
steps:
  - apply:
      - ./widgets.crd.yaml
      - {apiVersion: example.com/v1, kind: Widget, metadata: {name: plain}}
      - {apiVersion: example.com/v1, kind: Widget, metadata: {name: held, finalizers: [example.com/hold]}}
  - delete: {kind: crd, name: widgets.example.com}
  - expect:
      - {kind: Widget, names: [held]}
      - {kind: crd, name: widgets.example.com, match: {status: {conditions: [{type: Terminating, status: "True"}]}}}
  - create: {apiVersion: example.com/v1, kind: Widget, metadata: {name: late}}
    fails: {reason: Forbidden, message: custom resource definition is terminating}
  - patch: {kind: Widget, name: held, merge: {metadata: {finalizers: null}}}
  - expect: {kind: crd, name: widgets.example.com, count: 0}
---
name: custom objects go with their namespace
steps:
  - apply:
      - ./widgets.crd.yaml
      - {apiVersion: v1, kind: Namespace, metadata: {name: workshop}}
      - {apiVersion: example.com/v1, kind: Widget, metadata: {name: a, namespace: workshop}}
      - {apiVersion: example.com/v1, kind: Widget, metadata: {name: b}}
  - delete: {kind: Namespace, name: workshop}
  - expect:
      - {kind: Widget, namespace: "*", names: [b]}
      - {kind: Namespace, name: workshop, count: 0}
