import { type KubeObject, type Schema, timestamp } from "@orrery/model";
import { blankOf, difference, type FieldSet, fieldsAt, fieldsOf, mergeFields, withoutFields } from "@orrery/schema";
import type { Catalog } from "../catalog.ts";
import { type Endpoint, endpointOf } from "../endpoint.ts";
import type { WriteRequest } from "../write-request.ts";
import { decodeConverted } from "./applied-body.ts";

/** A version in which a manager may have written, and the way to it from the version of the request. */
export interface Version {
  readonly schema: Schema;
  readonly to: (object: unknown) => unknown;
  readonly from: (object: unknown) => unknown;
}

/** What tracking needs to know of a request. */
export interface Scope {
  readonly manager: string;
  readonly apiVersion: string;
  readonly subresource: string | undefined;
  readonly time: string;
  readonly schema: Schema;
  /** What the request cannot change, and so cannot come to own. */
  readonly ignored: FieldSet;
  /** The object as it will be shown once stored. Another version's defaults may have come into it by then. */
  asStored(object: KubeObject): KubeObject;
  /** Undefined for a version that is not served. Its managers are forgotten. */
  version(apiVersion: string): Version | undefined;
}

/** Nobody owns these. */
export const UNOWNED = fieldsAt(
  "apiVersion",
  "kind",
  "metadata",
  ...[
    "name",
    "namespace",
    "creationTimestamp",
    "selfLink",
    "uid",
    "generation",
    "managedFields",
    "resourceVersion",
  ].map((name) => `metadata.${name}`),
);

const STATUS = fieldsAt("status");
const same = (object: unknown): unknown => object;

function ignoredBy({ stored, body, part }: Endpoint): FieldSet {
  if (part?.ignores) return fieldsAt(...part.ignores);
  return body.kind === stored.kind && stored.subresources.status ? STATUS : undefined;
}

/** A conversion gives no defaults, so that a removed field stays away. As in Go, it does bring back zero values. */
const converter = (source: Endpoint, target: Endpoint) => (object: unknown) => {
  const schema = source.body.schema();
  const decoded = decodeConverted(object, schema);
  const defaults = difference(
    fieldsOf(decoded, schema),
    fieldsOf(mergeFields(blankOf(schema), object, schema), schema),
  );
  return withoutFields(target.show(source.store(decoded, undefined)), defaults, target.body.schema());
};

export function scopeOf(
  catalog: Catalog,
  endpoint: Endpoint,
  { fieldManager, writer, subresource }: WriteRequest,
  now: number,
): Scope {
  const { body, stored } = endpoint;
  const schema = body.schema();
  return {
    manager: (fieldManager ?? writer) || "unknown",
    subresource,
    time: timestamp(now),
    apiVersion: body.apiVersion,
    schema,
    ignored: ignoredBy(endpoint),
    asStored: (object) =>
      body !== stored && body.kind === stored.kind
        ? endpoint.show(endpoint.store(object, undefined))
        : (body.rules.implied?.(object) ?? object),
    version(apiVersion) {
      if (apiVersion === body.apiVersion) return { schema, to: same, from: same };
      // The versions of a custom kind differ in their checks, and not in where a field is.
      if (body.custom) return catalog.knows(body, apiVersion) ? { schema, to: same, from: same } : undefined;
      const definition = catalog.definitions.find(
        (other) => other.apiVersion === apiVersion && (other.storedAs?.kind ?? other).resource === stored.resource,
      );
      if (!definition) return undefined;
      const other = endpointOf(definition);
      return { schema: definition.schema(), to: converter(endpoint, other), from: converter(other, endpoint) };
    },
  };
}
