import type { KubeObject, Schema } from "@orrery/model";
import { decode, DecodeError, type FieldSet, fieldsAt } from "@orrery/schema";
import type { Catalog } from "../catalog.ts";
import { type Endpoint, endpointOf } from "../endpoint.ts";
import { unconvertible } from "./applied-body.ts";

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

const converter = (source: Endpoint, target: Endpoint) => (object: unknown) => {
  try {
    return target.show(source.store(decode(object, source.body.schema()).value as KubeObject, undefined));
  } catch (error) {
    throw error instanceof DecodeError ? unconvertible(object, error) : error;
  }
};

export function scopeOf(
  catalog: Catalog,
  endpoint: Endpoint,
  writer: Pick<Scope, "manager" | "subresource" | "time">,
): Scope {
  const { body, stored } = endpoint;
  const schema = body.schema();
  return {
    ...writer,
    apiVersion: body.apiVersion,
    schema,
    ignored: ignoredBy(endpoint),
    version(apiVersion) {
      if (apiVersion === body.apiVersion) return { schema, to: same, from: same };
      const definition = catalog.definitions.find(
        (other) => other.apiVersion === apiVersion && (other.storedAs?.kind ?? other).resource === stored.resource,
      );
      if (!definition) return undefined;
      const other = endpointOf(definition);
      return { schema: definition.schema(), to: converter(endpoint, other), from: converter(other, endpoint) };
    },
  };
}
