import { ApiError, type KubeObject, own } from "@orrery/model";
import { normalize } from "@orrery/schema";
import type { BodyDefinition, KindDefinition, Part } from "./definition.ts";

/** Where a request lands: on a stored kind, through whatever version or subresource the request named. */
export interface Endpoint {
  readonly stored: KindDefinition;
  /** The kind of the request's body and of the answer. */
  readonly body: BodyDefinition;
  readonly part?: Part;
  readonly show: (stored: KubeObject) => KubeObject;
  readonly store: (shown: KubeObject, old: KubeObject | undefined) => KubeObject;
}

const same = (object: KubeObject): KubeObject => object;

export function endpointOf(definition: KindDefinition, subresourceName?: string): Endpoint {
  const stored = definition.storedAs?.kind ?? definition;
  const subresource = subresourceName === undefined ? undefined : own(stored.subresources, subresourceName);
  if (subresourceName !== undefined && !subresource) throw ApiError.noSuchResource();
  if (subresource?.type === "action") throw ApiError.methodNotAllowed();

  const part = subresource?.type === "part" ? subresource : undefined;
  const view = subresource?.type === "view" ? subresource : definition.storedAs;
  if (!view) return { stored, body: stored, part, show: same, store: same };
  const body = subresource?.type === "view" ? subresource.body : definition;
  const as = ({ apiVersion, kind }: BodyDefinition, object: KubeObject) => ({ ...object, apiVersion, kind });
  return {
    stored,
    body,
    part,
    show: (object) => normalize(as(body, view.show(object)), body.schema(), undefined),
    store: (shown, old) => normalize(as(stored, view.store(shown, old)), stored.schema(), old),
  };
}
