import type { BodyDefinition } from "@orrery/apiserver";
import { ApiError, goQuote, type KubeObject } from "@orrery/model";
import type { Call } from "../exchange.ts";
import { type Accepted, acceptedTypes, KNOWN_TYPES } from "../request/media-types.ts";
import { toTable } from "../tables/index.ts";
import { checkAcceptsAny, notAcceptable, STREAM_TYPES } from "./refusals.ts";

export interface ListMeta {
  readonly resourceVersion?: string;
  readonly continue?: string;
  readonly remainingItemCount?: number;
}

/** Puts objects into the shape that a client asked for. */
export interface Presenter {
  /** Equal for presenters that give equal results. */
  readonly id: string;
  object(object: KubeObject, options?: { readonly withColumns: boolean }): unknown;
  list(objects: readonly KubeObject[], metadata: ListMeta): unknown;
  /** What a watch sends to tell how far it has come. */
  bookmark(metadata: object): unknown;
}

function whole({ kind, apiVersion, custom }: BodyDefinition): Presenter {
  return {
    id: apiVersion,
    object: (object) => object,
    list: (objects, metadata) =>
      custom
        ? {
            apiVersion,
            items: objects,
            kind: custom.listKind,
            metadata: { ...metadata, continue: metadata.continue ?? "" },
          }
        : {
            kind: `${kind}List`,
            apiVersion,
            metadata,
            items: objects.map((object) => ({ ...object, kind: undefined, apiVersion: undefined })),
          },
    bookmark: (metadata) => ({ kind, apiVersion, metadata }),
  };
}

function metadataOnly(apiVersion: string): Presenter {
  const partial = (metadata: object) => ({ kind: "PartialObjectMetadata", apiVersion, metadata });
  return {
    id: `metadata ${apiVersion}`,
    object: ({ metadata }) => partial(metadata),
    list: (objects, metadata) => ({
      kind: "PartialObjectMetadataList",
      apiVersion,
      metadata,
      items: objects.length === 0 ? null : objects.map((object) => partial(object.metadata)),
    }),
    bookmark: partial,
  };
}

function table({ query, services }: Call, definition: BodyDefinition, version: "v1" | "v1beta1"): Presenter {
  const includeObject = query.get("includeObject") || "Metadata";
  if (!["Metadata", "Object", "None"].includes(includeObject)) {
    const fault = `Invalid value: ${goQuote(includeObject)}: must be 'Metadata', 'Object', 'None', or empty`;
    throw ApiError.badRequest(`Unable to convert to Table as requested: includeObject: ${fault}`);
  }
  const of = (objects: readonly KubeObject[], metadata: object, withColumns: boolean) =>
    toTable(definition, objects, { now: services.live.world.now(), includeObject, version, withColumns, metadata });
  return {
    id: `table ${version} ${definition.apiVersion} ${includeObject}`,
    object: (object, options) =>
      of([object], { resourceVersion: object.metadata.resourceVersion }, options?.withColumns ?? true),
    list: (objects, metadata) => of(objects, metadata, true),
    bookmark: (metadata) => of([], metadata, false),
  };
}

const SHAPES = ["Table", "PartialObjectMetadata", "PartialObjectMetadataList"];

const isOffered = ({ as, g, v }: Accepted): boolean =>
  as === undefined || (SHAPES.includes(as) && g === "meta.k8s.io" && (v === "v1" || v === "v1beta1"));

/** Refuses a request whose answer the client would not take, before it has any effect. */
export function presenterFor(call: Call, definition: BodyDefinition, answer: "object" | "list" | "events"): Presenter {
  checkAcceptsAny(call, answer === "object" ? KNOWN_TYPES : `${KNOWN_TYPES}, ${STREAM_TYPES}`);
  const accepted = acceptedTypes(call.headers.accept);
  const chosen = accepted.find((entry) => isOffered(entry) && (answer !== "events" || entry.format === "json"));
  if (!chosen) {
    const types = answer === "events" ? STREAM_TYPES : KNOWN_TYPES;
    throw notAcceptable(`only the following media types are accepted: ${types}`);
  }
  const { as, g, v } = chosen;
  if (as === undefined) return whole(definition);
  if (as === "Table") return table(call, definition, v === "v1" ? v : "v1beta1");

  const isList = answer === "list";
  if (as.endsWith("List") === isList) return metadataOnly(`${g}/${v}`);
  const goType = `*${definition.group.split(".")[0] || "core"}.${definition.kind}${isList ? "List" : ""}`;
  throw notAcceptable(`you requested ${as}, but the requested object is ${isList ? "" : "not "}a list (${goType})`);
}
