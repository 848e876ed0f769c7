# The kinds of an imaginary provider. They differ in how much of Cluster API's contract their schemas have room for.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: acmeclusters.infrastructure.example.com}
spec:
  group: infrastructure.example.com
  names: {kind: AcmeCluster, plural: acmeclusters}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
---
# No status subresource.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: acmecontrolplanes.controlplane.example.com}
spec:
  group: controlplane.example.com
  names: {kind: AcmeControlPlane, plural: acmecontrolplanes}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
---
# No status, and no providerID.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: acmemachines.infrastructure.example.com}
spec:
  group: infrastructure.example.com
  names: {kind: AcmeMachine, plural: acmemachines}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object, properties: {size: {type: string}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: acmemachinetemplates.infrastructure.example.com}
spec:
  group: infrastructure.example.com
  names: {kind: AcmeMachineTemplate, plural: acmemachinetemplates}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
