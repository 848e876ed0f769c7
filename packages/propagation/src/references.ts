// From what a manifest or a binding says of an object to its kind, and to the object.
import { type Address, groupOf, keyAt, type Kind, type KubeObject, qualified } from "@orrery/model";
import type { ClusterView } from "@orrery/runtime";

type Typed = Pick<KubeObject, "apiVersion" | "kind">;

/** Such as `Deployment.apps`. */
export const groupKindOf = ({ kind, apiVersion }: Typed): string => qualified(kind, groupOf(apiVersion));

/** The kind in that very version, if the cluster serves it. */
export const kindIn = ({ catalog }: ClusterView, { apiVersion, kind }: Typed): Kind | undefined =>
  catalog.ofKind(kind).find((served) => served.apiVersion === apiVersion);

/** The cached object of that name, in whichever version it is stored. */
export function referent({ cache, catalog }: ClusterView, reference: Typed & Address): KubeObject | undefined {
  const kind = catalog.stored(groupOf(reference.apiVersion), reference.kind);
  return kind && cache.get(kind, keyAt(reference));
}
