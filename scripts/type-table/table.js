// Joins Go's structs with the server's OpenAPI and discovery documents.
// packages/builtins/src/type-table.ts describes the result.

/** Structs with a JSON form of their own. */
const SPECIAL = {
  "meta.v1.Time": "time",
  "meta.v1.MicroTime": "microTime",
  "meta.v1.FieldsV1": "fieldsV1",
  "api.resource.Quantity": "quantity",
  "util.intstr.IntOrString": "intOrString",
  "pkg.runtime.RawExtension": "raw",
  "apiextensions.v1.JSON": "any",
  "apiextensions.v1.JSONSchemaPropsOrArray": "any",
  "apiextensions.v1.JSONSchemaPropsOrBool": "any",
  "apiextensions.v1.JSONSchemaPropsOrStringArray": "any",
};

/** Bodies of requests that belong to no resource of their own. */
const EXTRA_ROOTS = [
  "k8s.io/api/authentication/v1.TokenRequest",
  "k8s.io/api/autoscaling/v1.Scale",
  "k8s.io/api/policy/v1.Eviction",
  "k8s.io/apimachinery/pkg/apis/meta/v1.DeleteOptions",
];

const shortName = (id) => id.split("/").slice(-2).join(".");
const openApiName = (id) => id.replace("k8s.io", "io.k8s").replaceAll("/", ".");

function facetsOf(tags, property = {}, required) {
  const facets = {
    patchStrategy: tags.patchStrategy,
    patchMergeKey: tags.patchMergeKey,
    listType: property["x-kubernetes-list-type"],
    listKeys: property["x-kubernetes-list-map-keys"],
    mapType: property["x-kubernetes-map-type"],
    // OpenAPI also calls a Go zero value a default.
    default: typeof property.default === "object" ? undefined : property.default || undefined,
    required: required || undefined,
    enum: property.enum ?? property.items?.enum,
  };
  return Object.values(facets).some((value) => value !== undefined) ? [facets] : [];
}

export function buildTable({ goStructs, schemas, resourceLists }) {
  const structs = {};
  const packages = {};

  function shapeOf(type) {
    if (type.pointer) return `*${shapeOf(type.pointer)}`;
    if (type.list) return type.list.scalar === "byte" ? "bytes" : `[]${shapeOf(type.list)}`;
    if (type.map) return `{}${shapeOf(type.map)}`;
    return type.scalar ?? SPECIAL[shortName(type.struct)] ?? visit(type.struct);
  }

  /** An inlined struct may have no OpenAPI schema: its properties then stand in its host's. */
  function visit(id, host) {
    const name = shortName(id);
    if (structs[name]) return name;
    const own = schemas[openApiName(id)];
    const schema = own ?? host ?? {};
    packages[name.replace(/\.\w+$/, "")] = openApiName(id).replace(/\.\w+$/, "");
    structs[name] = { atomic: own?.["x-kubernetes-map-type"] === "atomic" || undefined };
    structs[name].fields = goStructs
      .get(id)()
      .map(({ name: goName, tags, printed, type }) => {
        const [jsonName] = tags.json.split(",");
        const shape = jsonName === "" ? visit(type.struct, schema) : shapeOf(type);
        const number = Number(tags.protobuf?.split(",")[1] ?? 0);
        const facets = facetsOf(tags, schema.properties?.[jsonName], schema.required?.includes(jsonName));
        return [tags.json, shape, goName, printed, number, ...facets];
      });
    return name;
  }

  const idsByOpenApiName = new Map([...goStructs.keys()].map((id) => [openApiName(id), id]));
  function structOf(group, version, kind) {
    const isIt = (gvk) => gvk.group === group && gvk.version === version && gvk.kind === kind;
    const [name] = Object.entries(schemas).find(([, schema]) => schema["x-kubernetes-group-version-kind"]?.some(isIt));
    return visit(idsByOpenApiName.get(name));
  }

  const resources = resourceLists.flatMap(({ group, version, resources: all }) =>
    all
      .filter(({ name }) => !name.includes("/"))
      .map(({ name, singularName, kind, namespaced, shortNames = [], categories = [], verbs }) => ({
        group,
        version,
        kind,
        plural: name,
        singular: singularName,
        namespaced,
        shortNames,
        categories,
        verbs,
        subresources: all.filter((other) => other.name.startsWith(`${name}/`)).map((sub) => sub.name.split("/")[1]),
        struct: structOf(group, version, kind),
      })),
  );
  for (const id of EXTRA_ROOTS) visit(id);
  return { resources, packages, structs };
}

/** One resource or struct a line, so that a new Kubernetes release gives a readable diff. */
export function printTable({ resources, packages, structs }) {
  const structLines = Object.keys(structs)
    .toSorted()
    .map((name) => `"${name}":${JSON.stringify(structs[name])}`);
  return `{"resources":[
${resources.map((resource) => JSON.stringify(resource)).join(",\n")}
],"packages":${JSON.stringify(packages)},"structs":{
${structLines.join(",\n")}
}}
`;
}
