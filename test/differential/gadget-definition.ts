// The custom kind among the specimens, with status, scale, a keyed list, a default and a rule.
const object = (properties, more = {}) => ({ type: "object", properties, ...more });
const part = object(
  { name: { type: "string", pattern: "^[a-z]+$" }, size: { "x-kubernetes-int-or-string": true } },
  { required: ["name"] },
);
const gadgetSpec = object(
  {
    replicas: { type: "integer", minimum: 0, default: 1 },
    colour: { type: "string", enum: ["red", "blue"] },
    parts: { type: "array", items: part, "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["name"] },
    notes: { type: "object", additionalProperties: { type: "string" } },
  },
  { required: ["colour"], "x-kubernetes-validations": [{ rule: "self.replicas < 100" }] },
);

export const GADGET_DEFINITION = {
  metadata: { name: "gadgets.example.com" },
  spec: {
    group: "example.com",
    scope: "Namespaced",
    names: { kind: "Gadget", plural: "gadgets" },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        subresources: {
          status: {},
          scale: { specReplicasPath: ".spec.replicas", statusReplicasPath: ".status.replicas" },
        },
        schema: { openAPIV3Schema: object({ spec: gadgetSpec, status: object({ replicas: { type: "integer" } }) }) },
      },
    ],
  },
};
