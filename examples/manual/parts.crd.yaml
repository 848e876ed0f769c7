# The API server refuses this definition: its rule costs too much.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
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
                  x-kubernetes-validations:
                    - rule: self.all(x, self.exists_one(y, x.id == y.id))
