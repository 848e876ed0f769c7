name: a changed template is copied anew, and the old copy stays until its MachineSet is deleted
steps:
  - apply: [../manifests/class.yaml, ../manifests/shop.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - remember: {kind: KubeadmConfigTemplate, selector: topology.cluster.x-k8s.io/deployment-name, as: old}
  - always: {kind: MachineSet, cel: "has(self.metadata.deletionTimestamp) || objects('KubeadmConfigTemplate').exists(t, t.metadata.name == self.spec.template.spec.bootstrap.configRef.name)"}
  - patch: {kind: KubeadmConfigTemplate, name: small-worker, merge: {spec: {template: {spec: {preKubeadmCommands: [echo new]}}}}}
  - expect: {kind: KubeadmConfigTemplate, selector: topology.cluster.x-k8s.io/deployment-name, count: 6}
  - expect:
      - {kind: KubeadmConfigTemplate, selector: topology.cluster.x-k8s.io/deployment-name, count: 3, cel: "!old.exists(t, t.metadata.name == self.metadata.name)", within: 10m}
      - {kind: KubeadmConfig, where: {spec: {preKubeadmCommands: [echo new]}}, count: 4}
      - {kind: KubeadmConfigTemplate, changes: delete, by: topology.machineset, count: 3}
      - {kind: KubeadmConfigTemplate, changes: delete, by: topology.topology, count: 0}
---
name: the control plane's old machine template goes at once
steps:
  - apply: [../manifests/class.yaml, ../manifests/shop.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - patch: {kind: DockerMachineTemplate, name: small-control-plane, merge: {spec: {template: {spec: {customImage: big}}}}}
  - expect:
      - kind: DockerMachineTemplate
        selector: topology.cluster.x-k8s.io/owned,!topology.cluster.x-k8s.io/deployment-name
        count: 1
        match: {spec: {template: {spec: {customImage: big}}}}
        cel: objects('KubeadmControlPlane')[0].spec.machineTemplate.infrastructureRef.name == self.metadata.name
---
name: a label on a template reaches its copies and replaces no Machine
steps:
  - apply: [../manifests/class.yaml, ../manifests/shop.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - remember: {kind: Machine, as: before}
  - always: {kind: Machine, count: 5, cel: "before.exists(m, m.metadata.uid == self.metadata.uid) && !has(self.metadata.deletionTimestamp)"}
  - patch: {kind: DockerMachineTemplate, name: small-worker, merge: {metadata: {labels: {cost: low}}}}
  - expect: {kind: DockerMachineTemplate, selector: "topology.cluster.x-k8s.io/deployment-name,cost=low", count: 3}
  - advance: 10m
---
name: a Cluster is rebased onto another class
settings: {topology.rules: v1.14}
steps:
  - apply: [../manifests/class-v1beta2.yaml, ../manifests/shop-v1beta2.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - apply:
      apiVersion: cluster.x-k8s.io/v1beta2
      kind: ClusterClass
      metadata: {name: large}
      spec:
        infrastructure:
          templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DockerClusterTemplate, name: small}
        controlPlane:
          templateRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, name: small}
          machineInfrastructure:
            templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DockerMachineTemplate, name: small-control-plane}
        workers:
          machineDeployments:
            - class: worker
              bootstrap:
                templateRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate, name: small-worker}
              infrastructure:
                templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DockerMachineTemplate, name: small-worker}
  - always: {kind: MachineDeployment, count: 3}
  - patch: {kind: Cluster, name: shop, merge: {spec: {topology: {classRef: {name: large}, variables: null}}}}
  - note: the new class has no patch, so the image goes
    expect:
      - {kind: DockerMachineTemplate, selector: topology.cluster.x-k8s.io/deployment-name, count: 3, cel: "!has(self.spec.template.spec.customImage)", within: 10m}
      - {kind: Cluster, match: {status: {conditions: [{type: TopologyReconciled, status: "True"}]}}}
---
name: a patch that uses the name of the copy rotates it once
steps:
  - apply: [../manifests/class.yaml, ../manifests/shop.yaml]
  - patch:
      kind: ClusterClass
      name: small
      json:
        - op: replace
          path: /spec/patches/0/definitions/0/jsonPatches/0/valueFrom
          value: {variable: builtin.machineDeployment.infrastructureRef.name}
  - expect: {kind: DockerMachineTemplate, selector: topology.cluster.x-k8s.io/deployment-name=web, changes: create, count: 2}
---
name: a copy that was made for a write that conflicts is deleted again
steps:
  - apply: [../manifests/class.yaml, ../manifests/shop.yaml]
  - expect: {kind: Machine, count: 5, match: {status: {phase: Running}}, within: 10m}
  - fault: {api: {controller: topology.topology, verb: update, kind: MachineDeployment, error: Conflict, times: 1}}
  - patch: {kind: KubeadmConfigTemplate, name: small-worker, merge: {spec: {template: {spec: {preKubeadmCommands: [echo new]}}}}}
  - advance: 10m
  - expect: {kind: KubeadmConfigTemplate, selector: topology.cluster.x-k8s.io/deployment-name, count: 3}
