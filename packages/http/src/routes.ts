import { ApiError } from "@orrery/model";
import { PAGE_NOT_FOUND } from "./answer/refusals.ts";
import { discover, rootPaths } from "./discovery.ts";
import type { Answer, Call, Target, Verb } from "./exchange.ts";
import { health, VERSION } from "./health.ts";
import { openApi } from "./openapi/index.ts";
import { checkName, targetOf } from "./request/location.ts";
import { flag } from "./request/query.ts";
import { subresourcesOf } from "./subresources.ts";
import { deleteCollection, deleteOne } from "./verbs/delete.ts";
import { noContainer } from "./verbs/no-container.ts";
import { patch } from "./verbs/patch.ts";
import { get, list } from "./verbs/read.ts";
import { watch } from "./verbs/watch.ts";
import { act, create, update } from "./verbs/write.ts";

const VERBS = { get, list, watch, create, update, patch, delete: deleteOne, deletecollection: deleteCollection };
type VerbName = keyof typeof VERBS;

const ON_OBJECT: Readonly<Record<string, VerbName>> = { GET: "get", PUT: "update", PATCH: "patch", DELETE: "delete" };
const ON_SUBRESOURCE: Readonly<Record<string, VerbName>> = { ...ON_OBJECT, POST: "create" };
const ON_COLLECTION: Readonly<Record<string, VerbName>> = { GET: "list", POST: "create", DELETE: "deletecollection" };
const ON_ALL_NAMESPACES: Readonly<Record<string, VerbName>> = { GET: "list" };

function verbOnSubresource({ method }: Call, { definition, name: objectName, subresource }: Target): Verb {
  const served = subresourcesOf(definition).find(({ name }) => name === subresource);
  if (!served) throw definition.custom ? ApiError.notFound(definition, objectName) : ApiError.noSuchResource();
  const verb = ON_SUBRESOURCE[method];
  if (verb && definition.custom && !served.verbs.includes(verb)) {
    const { group, plural: kind, resource } = definition;
    const message = `${verb} is not supported on resources of kind "${resource}"`;
    throw new ApiError({ code: 405, reason: "MethodNotAllowed", message, details: { group, kind } });
  }
  if (!verb || !served.verbs.includes(verb)) throw ApiError.methodNotAllowed();
  return served.needsContainer ? noContainer : verb === "create" ? act : VERBS[verb];
}

function verbOnResource({ method, query }: Call, { definition, namespace, name }: Target, isWatchPath: boolean): Verb {
  const spansNamespaces = definition.namespaced && namespace === undefined;
  const isServed = (verb: string | undefined) => verb !== undefined && definition.verbs.includes(verb);
  const methods = name ? ON_OBJECT : spansNamespaces ? ON_ALL_NAMESPACES : ON_COLLECTION;
  const plain = methods[method];
  if (!isServed(plain) && !Object.values(methods).some(isServed)) throw ApiError.noSuchResource();
  const verb = isWatchPath || (plain === "list" && flag(query, "watch")) ? method === "GET" && "watch" : plain;
  if (!verb || !isServed(verb)) throw ApiError.methodNotAllowed();
  return VERBS[verb];
}

function routeInGroup(
  call: Call,
  group: string | undefined,
  version: string | undefined,
  rest: string[],
): Answer | Promise<Answer> {
  // The older way to watch: /api/v1/watch/pods.
  const isWatchPath = rest[0] === "watch";
  const target = targetOf(call.api.catalog, group, version, isWatchPath ? rest.slice(1) : rest);
  if (!target) {
    const kinds = call.api.catalog.definitions.filter((known) => known.group === group);
    const isDiscovery = rest.length === 0 && kinds.some((known) => known.version === (version ?? known.version));
    const advice = kinds.find((known) => known.versionAdvice && known.version !== version)?.versionAdvice;
    if (advice && !isDiscovery) call.warn(advice);
    if (group && !isDiscovery && kinds.every(({ custom }) => custom)) return PAGE_NOT_FOUND;
    if (rest.length > 0) throw ApiError.noSuchResource();
    return discover(call, group, version);
  }
  const { custom, namespaced } = target.definition;
  if (custom && namespaced && target.namespace === undefined && call.method !== "GET") return PAGE_NOT_FOUND;
  const verb = target.subresource ? verbOnSubresource(call, target) : verbOnResource(call, target, isWatchPath);
  const { deprecation } = target.definition.rules;
  if (deprecation) call.warn(deprecation);
  checkName(target);
  return verb(call, target);
}

export function route(call: Call): Answer | Promise<Answer> {
  const { segments } = call;
  switch (segments[0]) {
    case "api":
      return routeInGroup(call, "", segments[1], segments.slice(2));
    case "apis":
      return routeInGroup(call, segments[1], segments[2], segments.slice(3));
    case "openapi":
      return openApi(call);
    case "version":
      if (call.method !== "GET") throw ApiError.methodNotAllowed();
      return segments.length === 1 ? { body: VERSION } : PAGE_NOT_FOUND;
    case "healthz":
    case "livez":
    case "readyz":
      return health(call);
    case undefined:
      return rootPaths(call);
    default:
      return PAGE_NOT_FOUND;
  }
}
