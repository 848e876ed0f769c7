name: A topology upgrade
description: >
  With Cluster API a whole cluster is an object, and its machines are kept as pods are. Change one line, the version,
  and controllers replace every machine in a safe order.
steps:
  - note: >
      A ClusterClass is a blueprint. It points to templates for the infrastructure, the control plane and the workers.
      By itself it builds nothing.
    apply:
      - apiVersion: cluster.x-k8s.io/v1beta1
        kind: ClusterClass
        metadata: {name: small}
        spec:
          infrastructure:
            ref: {apiVersion: &infra infrastructure.cluster.x-k8s.io/v1beta1, kind: DockerClusterTemplate, name: small}
          controlPlane:
            ref: {apiVersion: &control controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlaneTemplate, name: small}
            machineInfrastructure: &machine {ref: {apiVersion: *infra, kind: DockerMachineTemplate, name: small}}
          workers:
            machineDeployments:
              - class: worker
                template:
                  bootstrap:
                    ref: {apiVersion: &bootstrap bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfigTemplate, name: small}
                  infrastructure: *machine
      - {apiVersion: *infra, kind: DockerClusterTemplate, metadata: {name: small}, spec: &empty {template: {spec: {}}}}
      - {apiVersion: *infra, kind: DockerMachineTemplate, metadata: {name: small}, spec: *empty}
      - {apiVersion: *bootstrap, kind: KubeadmConfigTemplate, metadata: {name: small}, spec: *empty}
      - apiVersion: *control
        kind: KubeadmControlPlaneTemplate
        metadata: {name: small}
        spec: {template: {spec: {kubeadmConfigSpec: {}}}}

  - note: >
      The Cluster "shop" only names the class, a version and two numbers: one machine for the control plane, and one
      worker. Controllers make all the rest.
    apply:
      apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      metadata: {name: shop}
      spec:
        topology:
          class: small
          version: v1.33.0
          controlPlane: {replicas: 1}
          workers: {machineDeployments: [{class: worker, name: work, replicas: 1}]}

  - note: >
      A machine takes a minute to come up, and the worker needs a control plane to join. Notice the family: a
      MachineDeployment owns a MachineSet, which owns a Machine. You have seen that shape before.
    expect: {kind: Machine, count: 2, match: {status: {phase: Running}}, within: 2m}

  - note: We change one line, from v1.33.0 to v1.34.0.
    predict: Two machines have the old version. Are they upgraded in place, or replaced? Together, or which first?
    patch: {kind: Cluster, name: shop, merge: {spec: {topology: {version: v1.34.0}}}}

  - note: >
      A third machine is on its way, for the control plane. The workers have not even been told: a kubelet may be
      older than its API server, but never newer, so the topology controller holds their version back.
    code: ../../packages/topology/src/provider/control-plane-plan.ts#nextMove
    expect:
      - {kind: Machine, count: 3}
      - {kind: KubeadmControlPlane, match: {spec: {version: v1.34.0}}}
      - {kind: MachineDeployment, match: {spec: {template: {spec: {version: v1.33.0}}}}}

  - note: A minute later, the new machine is up.
    predict: Nobody has stored a list of steps. What will tell the topology controller that it is the workers' turn?
    advance: 1m

  - note: >
      The control plane's status. With the old machine gone it reported the new version, and the next reconcile passed
      that on. The worker is now replaced by a rolling update, with the same arithmetic as a Deployment's.
    code: ../../packages/topology/src/topology/upgrade.ts#controlPlaneTurn
    expect: {kind: Machine, count: 2, match: {spec: {version: v1.34.0}, status: {phase: Running}}, within: 1m}

  - note: On second thoughts, we would like v1.33.0 back.
    predict: A Deployment would simply roll the other way. Will a cluster?
    patch: {kind: Cluster, name: shop, merge: {spec: {topology: {version: v1.33.0}}}}
    fails: {code: 422, message: cannot be decreased}
  - note: No. A control plane has data, which an older version may not understand, so a webhook refuses the wish itself.
    expect: {kind: Cluster, match: {spec: {topology: {version: v1.34.0}}}}
