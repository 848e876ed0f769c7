import type { BodyDefinition } from "@orrery/apiserver";
import { structSchema } from "@orrery/builtins";
import {
  type Field,
  isRecord,
  type JsonRecord,
  type Kind,
  type ScalarType,
  type Schema,
  type StructSchema,
} from "@orrery/model";

const MACHINERY = "io.k8s.apimachinery.pkg";

/** Those with a name are components of their own, and `kubectl explain` shows the name. */
const SCALARS: Readonly<Record<ScalarType, readonly [description: JsonRecord, name?: string]>> = {
  string: [{ type: "string" }],
  bool: [{ type: "boolean" }],
  int32: [{ type: "integer", format: "int32" }],
  int64: [{ type: "integer", format: "int64" }],
  float64: [{ type: "number", format: "double" }],
  bytes: [{ type: "string", format: "byte" }],
  quantity: [{ oneOf: [{ type: "string" }, { type: "number" }] }, `${MACHINERY}.api.resource.Quantity`],
  time: [{ type: "string", format: "date-time" }, `${MACHINERY}.apis.meta.v1.Time`],
  microTime: [{ type: "string", format: "date-time" }, `${MACHINERY}.apis.meta.v1.MicroTime`],
  intOrString: [
    { format: "int-or-string", oneOf: [{ type: "integer" }, { type: "string" }] },
    `${MACHINERY}.util.intstr.IntOrString`,
  ],
  any: [{ "x-kubernetes-preserve-unknown-fields": true }],
};

const referenceTo = (name: string): JsonRecord => ({ $ref: `#/components/schemas/${name}` });

const mapTypeOf = ({ isAtomic }: { readonly isAtomic?: boolean }): JsonRecord =>
  isAtomic ? { "x-kubernetes-map-type": "atomic" } : {};

export const groupVersionKind = ({ group, version, kind }: Kind): JsonRecord => ({ group, version, kind });

export function builtinNameOf(definition: BodyDefinition): string | undefined {
  const schema = definition.schema();
  return schema.type === "struct" ? schema.publishedName : undefined;
}

/** The named schemas of one document. Describing a kind adds all that it refers to. */
export class Components {
  readonly schemas: Record<string, JsonRecord> = {};

  /** A kind that is not built in is named as a custom resource is: `com.example.v1.Widget`. */
  kind(definition: BodyDefinition): JsonRecord {
    const { group, version, kind } = definition;
    const name = builtinNameOf(definition) ?? [...group.split(".").toReversed(), version, kind].join(".");
    const schema = definition.schema();
    this.schemas[name] = {
      ...(definition.custom
        ? this.#custom(definition.custom.published(), true)
        : schema.type === "struct"
          ? this.#struct(schema)
          : { type: "object", ...this.#describe(schema) }),
      "x-kubernetes-group-version-kind": [groupVersionKind(definition)],
    };
    return referenceTo(name);
  }

  /** A custom kind is published as it was written, but for the fields that every object has, and a few shorthands. */
  #custom(node: JsonRecord, isRoot = false): JsonRecord {
    const inner = (value: unknown) => (isRecord(value) ? this.#custom(value) : value);
    const given = Object.entries(isRecord(node.properties) ? node.properties : {});
    const properties = Object.fromEntries(given.map(([name, value]) => [name, inner(value)]));
    if (isRoot || node["x-kubernetes-embedded-resource"]) {
      const metadata = { allOf: [this.#describe(structSchema("meta.v1.ObjectMeta"))] };
      Object.assign(properties, { apiVersion: { type: "string" }, kind: { type: "string" }, metadata });
    }
    return {
      ...(node["x-kubernetes-int-or-string"] === true && { anyOf: [{ type: "integer" }, { type: "string" }] }),
      ...node,
      ...(node["x-kubernetes-embedded-resource"] === true && {
        required: [...new Set([node.required ?? [], "kind", "apiVersion"].flat())],
      }),
      properties: Object.keys(properties).length > 0 ? properties : undefined,
      items: inner(node.items),
      additionalProperties: inner(node.additionalProperties),
    };
  }

  #describe(schema: Schema): JsonRecord {
    switch (schema.type) {
      case "list":
        return {
          type: "array",
          items: this.#describe(schema.items),
          "x-kubernetes-list-type": schema.keys ? "map" : schema.isSet ? "set" : "atomic",
          "x-kubernetes-list-map-keys": schema.keys,
        };
      case "map":
        return { type: "object", additionalProperties: this.#describe(schema.values), ...mapTypeOf(schema) };
      case "struct":
        return this.#shared(schema.publishedName, () => this.#struct(schema));
      default: {
        const [description, name] = SCALARS[schema.type];
        return this.#shared(name, () => description);
      }
    }
  }

  #shared(name: string | undefined, describe: () => JsonRecord): JsonRecord {
    if (name === undefined) return describe();
    if (!this.schemas[name]) {
      // The name is taken first, because a struct may contain itself.
      this.schemas[name] = {};
      this.schemas[name] = describe();
    }
    return referenceTo(name);
  }

  #struct(schema: StructSchema): JsonRecord {
    const fields = [...schema.fields.values()];
    const required = fields.filter(({ published }) => published?.required).map(({ name }) => name);
    return {
      type: "object",
      required: required.length > 0 ? required : undefined,
      properties: Object.fromEntries(fields.map((field) => [field.name, this.#property(field)])),
      ...mapTypeOf(schema),
    };
  }

  #property({ schema, published = {}, merges, mergeKey, replaces, retainsKeys }: Field): JsonRecord {
    const described = this.#describe(schema);
    const strategies = [merges && "merge", replaces && "replace", retainsKeys && "retainKeys"].filter(Boolean);
    return {
      // OpenAPI 3.0 ignores whatever stands beside a reference.
      ...(described.$ref ? { allOf: [described] } : described),
      ...(isRecord(described.items)
        ? { items: { ...described.items, enum: published.enum } }
        : { enum: published.enum }),
      default: published.default,
      "x-kubernetes-patch-strategy": strategies.join(",") || undefined,
      "x-kubernetes-patch-merge-key": mergeKey,
    };
  }
}
