name: patches fill templates in from variables, and a failing one changes nothing
description: The class's own patch gives each worker the image that the variable `image` names.
steps:
  - apply: ./manifests/class.yaml
  - patch:
      kind: ClusterClass
      name: small
      json:
        - op: add
          path: /spec/variables/-
          value: {name: mirrors, required: false, schema: {openAPIV3Schema: {type: array, items: {type: string}}}}
        - op: add
          path: /spec/patches/-
          value:
            name: mirrors
            enabledIf: '{{ and (not (empty .mirrors)) (semverCompare ">= 1.32" .builtin.machineDeployment.version) }}'
            definitions:
              - selector:
                  apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
                  kind: KubeadmConfigTemplate
                  matchResources: {machineDeploymentClass: {names: ["*"]}}
                jsonPatches:
                  - op: replace
                    path: /spec/template/spec/preKubeadmCommands
                    valueFrom:
                      template: |
                        - prefer {{ index .mirrors 0 }}, then {{ index .mirrors 1 }}
                        {{- range .mirrors }}
                        - trust {{ trimPrefix "https://" . }}
                        {{- end }}
  - apply:
      - apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        metadata: {name: shop}
        spec:
          topology:
            class: small
            version: v1.32.1
            workers:
              machineDeployments:
                - {class: worker, name: web, replicas: 1}
                - {class: worker, name: gpu, replicas: 1, variables: {overrides: [{name: image, value: cuda}]}}
  - expect:
      - kind: DockerMachineTemplate
        selector: &web topology.cluster.x-k8s.io/deployment-name=web
        match: {spec: {template: {spec: {customImage: "node:v1.32.1"}}}}
      - kind: DockerMachineTemplate
        selector: topology.cluster.x-k8s.io/deployment-name=gpu
        match: {spec: {template: {spec: {customImage: "cuda:v1.32.1"}}}}

  - note: The template asks for a second mirror, and there is only one.
    patch:
      kind: Cluster
      name: shop
      merge: {spec: {topology: {variables: [{name: mirrors, value: ["https://a.example"]}]}}}
  - expect:
      - kind: Cluster
        cel: >-
          self.status.conditions.exists(c, c.type == 'TopologyReconciled' && c.status == 'False' &&
            c.message.contains('patch "mirrors"') && c.message.contains('index out of range'))
      - {kind: KubeadmConfigTemplate, selector: *web, match: {spec: {template: {spec: {preKubeadmCommands: [echo worker]}}}}}

  - patch:
      kind: Cluster
      name: shop
      merge: {spec: {topology: {variables: [{name: mirrors, value: ["https://a.example", "https://b.example"]}]}}}
  - expect:
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "True"}]}}}
      - kind: KubeadmConfigTemplate
        selector: *web
        where: {spec: {template: {spec: {preKubeadmCommands: [trust a.example, trust b.example]}}}}
