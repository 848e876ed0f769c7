import { ApiError, type KubeObject, own } from "@orrery/model";
import { fieldsAt, normalize } from "@orrery/schema";
import type { BodyDefinition, KindDefinition, Part } from "./definition.ts";
import { withOwnersOfScale, withReplicaOwners } from "./managed/scale.ts";

/** Where a request lands: on a stored kind, through whatever version or subresource the request named. */
export interface Endpoint {
  readonly stored: KindDefinition;
  /** The kind of the request's body and of the answer. */
  readonly body: BodyDefinition;
  readonly part?: Part;
  readonly show: (stored: KubeObject) => KubeObject;
  /** What a write starts from: the object as shown, with the managers of what is shown. */
  readonly open: (stored: KubeObject) => KubeObject;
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
  if (!view) return { stored, body: stored, part, show: same, open: same, store: same };
  const body = subresource?.type === "view" ? subresource.body : definition;
  const as = ({ apiVersion, kind }: BodyDefinition, object: KubeObject) => ({ ...object, apiVersion, kind });
  const show: Endpoint["show"] = (object) => normalize(as(body, view.show(object)), body.schema(), undefined);
  const store: Endpoint["store"] = (shown, old) => normalize(as(stored, view.store(shown, old)), stored.schema(), old);
  const replicas = subresource?.type === "view" && subresource.replicasPath && fieldsAt(subresource.replicasPath);
  if (!replicas) return { stored, body, part, show, open: show, store };
  const opened = (object: KubeObject) =>
    normalize(subresource.open?.(object), body.schema(), undefined) ?? show(object);
  return {
    stored,
    body,
    show,
    open: (object) => withReplicaOwners(opened(object), object, replicas),
    store: (scale, old) => withOwnersOfScale(store(scale, old), scale, replicas),
  };
}
