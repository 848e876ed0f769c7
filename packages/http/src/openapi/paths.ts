// Clients read a kind's operations to learn its schema, its patch types, and whether the server checks fields.
import type { BodyDefinition, KindDefinition } from "@orrery/apiserver";
import type { JsonRecord, Kind } from "@orrery/model";
import { builtinNameOf, type Components, groupVersionKind } from "./components.ts";

type Operations = Readonly<Record<string, readonly [method: string, action: string]>>;

const ON_COLLECTION: Operations = {
  list: ["get", "list"],
  create: ["post", "post"],
  deletecollection: ["delete", "deletecollection"],
};
const ON_OBJECT: Operations = {
  get: ["get", "get"],
  update: ["put", "put"],
  patch: ["patch", "patch"],
  delete: ["delete", "delete"],
};

const PATCH_TYPES = ["application/apply-patch+yaml", "application/json-patch+json", "application/merge-patch+json"];
const STRATEGIC = "application/strategic-merge-patch+json";

const SELECTORS = ["fieldSelector", "labelSelector"];
const WRITE = ["dryRun", "fieldManager", "fieldValidation"];
const DELETE = ["dryRun", "gracePeriodSeconds", "propagationPolicy"];
const QUERIES: Readonly<Record<string, readonly string[]>> = {
  list: [...SELECTORS, "continue", "limit", "resourceVersion", "timeoutSeconds", "watch"],
  post: WRITE,
  put: WRITE,
  patch: [...WRITE, "force"],
  delete: DELETE,
  deletecollection: [...SELECTORS, ...DELETE],
};

export const groupVersionPath = ({ group, apiVersion }: Kind): string => `${group ? "apis" : "api"}/${apiVersion}`;

const parameter = (name: string, place: "path" | "query") => ({
  name,
  in: place,
  required: place === "path",
  schema: { type: "string" },
});

const content = (types: readonly string[], schema: JsonRecord) => ({
  content: Object.fromEntries(types.map((type) => [type, { schema }])),
});

function operation(action: string, body: BodyDefinition, schema: JsonRecord): JsonRecord {
  const sendsObject = action === "post" || action === "put";
  const answersObject = sendsObject || action === "get" || action === "patch";
  const patchTypes = builtinNameOf(body) ? [...PATCH_TYPES, STRATEGIC] : PATCH_TYPES;
  return {
    parameters: QUERIES[action]?.map((name) => parameter(name, "query")),
    ...(sendsObject && { requestBody: content(["*/*"], schema) }),
    ...(action === "patch" && { requestBody: content(patchTypes, { type: "object" }) }),
    responses: { 200: { description: "OK", ...(answersObject && content(["application/json"], schema)) } },
    "x-kubernetes-action": action,
    "x-kubernetes-group-version-kind": groupVersionKind(body),
  };
}

export function* pathsOf(definition: KindDefinition, components: Components): Generator<[string, JsonRecord]> {
  function* path(template: string, offered: Operations, verbs: readonly string[], body: BodyDefinition = definition) {
    const operations = Object.entries(offered).filter(([verb]) => verbs.includes(verb));
    if (operations.length === 0) return;
    const schema = components.kind(body);
    const item = {
      parameters: [...template.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => parameter(name, "path")),
      ...Object.fromEntries(operations.map(([, [method, action]]) => [method, operation(action, body, schema)])),
    };
    yield [template, item] satisfies [string, JsonRecord];
  }

  const { namespaced, plural, verbs, subresources } = definition;
  const root = `/${groupVersionPath(definition)}`;
  const collection = namespaced ? `${root}/namespaces/{namespace}/${plural}` : `${root}/${plural}`;
  if (namespaced && verbs.includes("list")) yield* path(`${root}/${plural}`, ON_COLLECTION, ["list"]);
  yield* path(collection, ON_COLLECTION, verbs);
  yield* path(`${collection}/{name}`, ON_OBJECT, verbs);
  for (const [name, subresource] of Object.entries(subresources)) {
    const template = `${collection}/{name}/${name}`;
    const body = "body" in subresource ? subresource.body : definition;
    if (subresource.type === "action") yield* path(template, ON_COLLECTION, ["create"], body);
    else yield* path(template, ON_OBJECT, ["get", "update", "patch"], body);
  }
}
