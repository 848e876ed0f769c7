import { createHash } from "node:crypto";
import { type Catalog, type KindDefinition, storedKindOf } from "@orrery/apiserver";
import { ApiError, compareText, compareVersions } from "@orrery/model";
import { checkAcceptsAny } from "./answer/refusals.ts";
import type { Answer, Call } from "./exchange.ts";
import { acceptedTypes } from "./request/media-types.ts";
import { subresourcesOf } from "./subresources.ts";

const AGGREGATED = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList";

const distinct = (names: readonly string[]): string[] => [...new Set(names)];
const unlessEmpty = (names: readonly string[]) => (names.length > 0 ? names : undefined);

const namedGroups = ({ definitions }: Catalog): string[] =>
  distinct(definitions.map(({ group }) => group)).filter((group) => group !== "");

const versionsOf = ({ definitions }: Catalog, group: string): string[] =>
  distinct(definitions.filter((definition) => definition.group === group).map(({ version }) => version)).toSorted(
    compareVersions,
  );

const kindsIn = ({ definitions }: Catalog, group: string, version: string): KindDefinition[] =>
  definitions
    .filter((definition) => definition.group === group && definition.version === version)
    .toSorted((a, b) => compareText(a.plural, b.plural));

const commonFields = ({ verbs, shortNames, categories }: KindDefinition) => ({
  verbs,
  shortNames: unlessEmpty(shortNames),
  categories: unlessEmpty(categories),
});

function plainGroup(catalog: Catalog, name: string): object {
  const versions = versionsOf(catalog, name).map((version) => ({ groupVersion: `${name}/${version}`, version }));
  return { name, versions, preferredVersion: versions[0] };
}

/** Tells clients which resources are the same objects under two names, as the two kinds of Event are. */
function storageVersionHash(definition: KindDefinition): string | undefined {
  if (!definition.verbs.includes("watch")) return undefined;
  const { group, kind, custom, ...stored } = storedKindOf(definition);
  const version = custom?.storageVersion ?? stored.version;
  return createHash("sha256").update(`${group}/${version}/${kind}`).digest().toString("base64", 0, 8);
}

function plainResources(definition: KindDefinition): object[] {
  const { plural, singular, namespaced } = definition;
  return [
    {
      name: plural,
      singularName: singular,
      namespaced,
      kind: definition.kind,
      ...commonFields(definition),
      storageVersionHash: storageVersionHash(definition),
    },
    ...subresourcesOf(definition).map(({ name, group, version, kind, verbs }) => {
      return { name: `${plural}/${name}`, singularName: "", namespaced, group, version, kind, verbs };
    }),
  ];
}

function aggregatedResource(definition: KindDefinition): object {
  const home = definition.custom
    ? { group: definition.group, version: definition.version }
    : { group: "", version: "" };
  const subresources = subresourcesOf(definition).map(
    ({ name, group = home.group, version = home.version, kind, verbs }) => {
      return { subresource: name, responseKind: { group, version, kind }, verbs };
    },
  );
  return {
    resource: definition.plural,
    responseKind: { ...home, kind: definition.kind },
    scope: definition.namespaced ? "Namespaced" : "Cluster",
    singularResource: definition.singular,
    ...commonFields(definition),
    ...(subresources.length > 0 && { subresources }),
  };
}

/** Every resource of some groups in one answer, which saves a client a request for each version. */
function aggregated(catalog: Catalog, groups: readonly string[]): Answer {
  const items = groups.map((group) => ({
    metadata: { name: group || undefined },
    versions: versionsOf(catalog, group).map((version) => ({
      version,
      resources: kindsIn(catalog, group, version).map(aggregatedResource),
      freshness: "Current",
    })),
  }));
  const body = { kind: "APIGroupDiscoveryList", apiVersion: "apidiscovery.k8s.io/v2", metadata: {}, items };
  return { contentType: AGGREGATED, body: JSON.stringify(body) };
}

const wantsAggregated = ({ headers }: Call): boolean =>
  acceptedTypes(headers.accept).some(
    ({ format, g, v, as }) => `application/${format};g=${g};v=${v};as=${as}` === AGGREGATED,
  );

function describe(call: Call, group: string | undefined, version: string | undefined): Answer {
  const { catalog } = call.api;
  if (group === undefined) {
    if (wantsAggregated(call)) return aggregated(catalog, namedGroups(catalog));
    const groups = namedGroups(catalog).map((name) => plainGroup(catalog, name));
    return { body: { kind: "APIGroupList", apiVersion: "v1", groups } };
  }
  if (version !== undefined) {
    const kinds = kindsIn(catalog, group, version);
    if (!kinds[0]) throw ApiError.noSuchResource();
    const [groupVersion, resources] = [kinds[0].apiVersion, kinds.flatMap(plainResources)];
    return { body: { kind: "APIResourceList", apiVersion: group ? "v1" : undefined, groupVersion, resources } };
  }
  if (group) return { body: { kind: "APIGroup", apiVersion: "v1", ...plainGroup(catalog, group) } };
  if (wantsAggregated(call)) return aggregated(catalog, [""]);
  const serverAddressByClientCIDRs = [{ clientCIDR: "0.0.0.0/0", serverAddress: call.headers.host }];
  return { body: { kind: "APIVersions", versions: versionsOf(catalog, ""), serverAddressByClientCIDRs } };
}

/** Without a group, `/apis`. The group of `/api` has the empty name. */
export function discover(call: Call, group: string | undefined, version: string | undefined): Answer {
  const answer = describe(call, group, version);
  if (call.method !== "GET") throw ApiError.methodNotAllowed();
  checkAcceptsAny(call);
  return answer;
}

export function rootPaths({ api: { catalog } }: Call): Answer {
  const ofKinds = catalog.definitions.flatMap(({ group, apiVersion }) =>
    group ? [`/apis/${group}`, `/apis/${apiVersion}`] : `/api/${apiVersion}`,
  );
  const others = ["/api", "/apis", "/healthz", "/livez", "/openapi/v2", "/openapi/v3", "/readyz", "/version"];
  return { body: { paths: distinct([...ofKinds, ...others]).toSorted(compareText) } };
}
