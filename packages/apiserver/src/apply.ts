import { type Address, ApiError, type KubeObject } from "@orrery/model";
import { normalize } from "@orrery/schema";
import { decodeMerged, named } from "./body.ts";
import type { Catalog } from "./catalog.ts";
import type { Endpoint } from "./endpoint.ts";
import { checkApplied } from "./managed/applied-body.ts";
import { withLastApplied } from "./managed/last-applied.ts";
import { withEntries } from "./managed/managers.ts";
import { merge } from "./managed/merge.ts";
import { scopeOf } from "./managed/scope.ts";
import type { WriteRequest } from "./write-request.ts";

export interface ApplyRequest extends WriteRequest {
  readonly fieldManager: string;
  /** Takes fields from other managers rather than conflicting with them. */
  readonly force?: boolean;
}

interface Target {
  readonly catalog: Catalog;
  readonly endpoint: Endpoint;
  readonly address: Address;
  readonly old: KubeObject | undefined;
}

/** What an apply makes of an object. It goes on down the write path as any create or update does. */
export function appliedObject(target: Target, body: unknown, request: ApplyRequest, now: number): KubeObject {
  const { catalog, endpoint, address, old } = target;
  const live = old && endpoint.open(old);
  const scope = scopeOf(catalog, endpoint, request, now);
  const applied = checkApplied(body, endpoint.body);
  const { merged, entries } = merge(scope, live, applied, request.force ?? false);

  const decoded = decodeMerged(merged, applied, {
    catalog,
    definition: endpoint.body,
    namespace: address.namespace,
    old: live,
  });
  const { uid } = decoded.metadata;
  if (uid && !old) {
    const why = `uid mismatch: the provided object specified uid ${uid}, and no existing object was found`;
    throw ApiError.conflict(endpoint.stored, address.name, why);
  }
  const annotated = withLastApplied(scope, named(decoded, address), applied);
  return withEntries(normalize(annotated, scope.schema, decoded), entries);
}
