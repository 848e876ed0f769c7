name: every namespace has a ServiceAccount and the root certificate
description: A controller puts both into each namespace, and puts them back when they are deleted or changed.
steps:
  - apply:
      apiVersion: v1
      kind: Namespace
      metadata: {name: team}
  - expect: &furnished
      - {kind: ServiceAccount, namespace: team, names: [default], match: {secrets: null}}
      - {kind: ConfigMap, namespace: team, names: [kube-root-ca.crt], match: {data: {extra: null}}}
  - delete: {kind: ServiceAccount, namespace: team, name: default}
  - delete: {kind: ConfigMap, namespace: team, name: kube-root-ca.crt}
  - expect: *furnished
  - note: The certificate's ConfigMap is no place for other data.
    patch: {kind: ConfigMap, namespace: team, name: kube-root-ca.crt, merge: {data: {extra: mine}}}
  - expect: *furnished
