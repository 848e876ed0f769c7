name: an override changes one member's copy, until it is deleted
description: The Work goes on naming the policy afterwards, since Karmada only ever adds to a Work's annotations.
clusters:
  hub: {hub: true}
  east: {memberOf: hub, labels: {env: prod}}
  west: {memberOf: hub}
steps:
  - apply: web.yaml
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: OverridePolicy
      metadata: {name: prod}
      spec:
        resourceSelectors: [{apiVersion: apps/v1, kind: Deployment}]
        overrideRules:
          - targetCluster: {labelSelector: {matchLabels: {env: prod}}}
            overriders:
              imageOverrider: [{component: Registry, operator: replace, value: mirror.example.org}]
              argsOverrider: [{containerName: main, operator: remove, value: [--verbose]}]
              plaintext: [{path: /spec/replicas, operator: replace, value: 3}]
  - expect:
      - {cluster: east, kind: Pod, count: 3, match: {spec: {containers: [{image: "mirror.example.org/shop/web:1", args: []}]}}}
      - {cluster: west, kind: Pod, count: 2, match: {spec: {containers: [{image: "images.example.com/shop/web:1"}]}}}
      - {kind: Event, where: {reason: ApplyOverridePolicySucceed}, match: {message: "Apply override policy(default/prod) for cluster(east) succeed."}}
  - delete: {kind: OverridePolicy, name: prod}
  - expect:
      - {cluster: east, kind: Pod, count: 2, match: {spec: {containers: [{image: "images.example.com/shop/web:1"}]}}}
      - {kind: Work, namespace: karmada-es-east, cel: "self.metadata.annotations['policy.karmada.io/applied-overrides'].contains('prod')"}
---
name: cluster-wide overrides come first, and the closest policy last
clusters:
  hub: {hub: true}
  east: {memberOf: hub, labels: {env: prod}}
  west: {memberOf: hub}
steps:
  - apply:
      - apiVersion: policy.karmada.io/v1alpha1
        kind: OverridePolicy
        metadata: {name: a-by-name}
        spec:
          resourceSelectors: [{apiVersion: apps/v1, kind: Deployment, name: web}]
          overrideRules: [{overriders: {imageOverrider: [{component: Tag, operator: add, value: -name}]}}]
      - apiVersion: policy.karmada.io/v1alpha1
        kind: OverridePolicy
        metadata: {name: b-by-kind}
        spec:
          resourceSelectors: [{apiVersion: apps/v1, kind: Deployment}]
          overrideRules: [{overriders: {imageOverrider: [{component: Tag, operator: add, value: -kind}]}}]
      - apiVersion: policy.karmada.io/v1alpha1
        kind: ClusterOverridePolicy
        metadata: {name: c-fleet}
        spec:
          resourceSelectors: [{apiVersion: apps/v1, kind: Deployment, name: web}]
          overrideRules: [{overriders: {imageOverrider: [{component: Tag, operator: add, value: -fleet}]}}]
      - web.yaml
  - expect: {cluster: west, kind: Pod, count: 2, match: {spec: {containers: [{image: "images.example.com/shop/web:1-fleet-kind-name"}]}}}
---
name: a field overrider reaches into the files of a ConfigMap
clusters:
  hub: {hub: true}
  east: {memberOf: hub, labels: {env: prod}}
  west: {memberOf: hub}
steps:
  - apply:
      - web.yaml
      - apiVersion: v1
        kind: ConfigMap
        metadata: {name: settings}
        data: {db.yaml: "port: 5432\nhost: db # comments are lost\n", flags.json: '{"beta": false}'}
      - apiVersion: policy.karmada.io/v1alpha1
        kind: OverridePolicy
        metadata: {name: east}
        spec:
          resourceSelectors: [{apiVersion: v1, kind: ConfigMap, name: settings}]
          overrideRules:
            - targetCluster: {clusterNames: [east]}
              overriders:
                fieldOverrider:
                  - {fieldPath: /data/db.yaml, yaml: [{subPath: /host, operator: replace, value: db.east}]}
                  - {fieldPath: /data/flags.json, json: [{subPath: /beta, operator: replace, value: true}]}
  - expect:
      - {cluster: east, kind: ConfigMap, name: settings, match: {data: {db.yaml: "host: db.east\nport: 5432\n", flags.json: '{"beta":true}'}}}
      - {cluster: west, kind: ConfigMap, name: settings, match: {data: {flags.json: '{"beta": false}'}}}
---
name: an override whose path does not exist blocks only its own cluster
clusters:
  hub: {hub: true}
  east: {memberOf: hub, labels: {env: prod}}
  west: {memberOf: hub}
steps:
  - apply:
      - apiVersion: policy.karmada.io/v1alpha1
        kind: OverridePolicy
        metadata: {name: typo}
        spec:
          overrideRules:
            - targetCluster: {clusterNames: [east]}
              overriders: {plaintext: [{path: /spec/templat/spec/hostname, operator: add, value: east}]}
      - web.yaml
  - expect:
      - {cluster: east, kind: Deployment, count: 0}
      - {cluster: west, kind: Pod, count: 2}
      - {kind: ResourceBinding, match: {status: {conditions: [{type: FullyApplied, status: "False"}]}}}
      - {kind: Event, where: {reason: ApplyOverridePolicyFailed}, match: {message: "Apply override policy(default/typo) for cluster(east) failed."}}
      - kind: Event
        where: {reason: SyncWorkFailed}
        count: 2
        match: {message: 'add operation does not apply: doc is missing path: "/spec/templat/spec/hostname": missing value'}
  - patch: {kind: OverridePolicy, name: typo, json: [{op: replace, path: /spec/overrideRules/0/overriders/plaintext/0/path, value: /spec/template/spec/hostname}]}
  - expect: {cluster: east, kind: Pod, count: 2, match: {spec: {hostname: east}}}
---
name: overriding the namespace makes a second Work and leaves the first
description: A Work is named after overrides, and is only ever deleted with its cluster or its binding.
clusters:
  hub: {hub: true}
  east: {memberOf: hub, labels: {env: prod}}
  west: {memberOf: hub}
steps:
  - apply: [web.yaml, {apiVersion: v1, kind: Namespace, metadata: {name: shop}}]
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: OverridePolicy
      metadata: {name: move}
      spec:
        overrideRules:
          - targetCluster: {clusterNames: [east]}
            overriders: {plaintext: [{path: /metadata/namespace, operator: replace, value: shop}]}
  - expect:
      - {kind: Work, namespace: karmada-es-east, names: ["shop-*", "web-*", web-56d6c779bb]}
      - {cluster: east, kind: Deployment, namespace: "*", names: [web, web]}
  - delete: {kind: Deployment, name: web}
  - expect: {cluster: east, kind: Deployment, namespace: "*", count: 0}
