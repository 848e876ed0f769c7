// The labels, annotations and finalizers by which Karmada's objects find one another. Labels hold permanent ids, which
// always fit; names, which may not, go in annotations.
import { type Index, type Kind, type KubeObject, type Labels, NO_TERMS, type Reader } from "@orrery/model";
import { ClusterPropagationPolicy, PropagationPolicy } from "./policy.ts";
import { ClusterResourceBinding, ResourceBinding } from "./work.ts";

export interface Marks {
  readonly labels?: Labels;
  readonly annotations?: Labels;
}

/** A kind that has a namespaced and a cluster-scoped form, with the keys that point at one of its objects. */
export interface Marked<T extends KubeObject> {
  readonly kind: Kind<T>;
  readonly idLabel: string;
  readonly nameAnnotation: string;
  /** Unused for the cluster-scoped form. */
  readonly namespaceAnnotation: string;
  readonly finalizer: string;
  /** Finds the objects that carry `idLabel`, by its value. */
  readonly byId: Index;
}

const byLabel =
  (key: string): Index =>
  ({ metadata: { labels } }) =>
    labels?.[key] === undefined ? NO_TERMS : [labels[key]];

function marked<T extends KubeObject>(kind: Kind<T>, controller: string): Marked<T> {
  const prefix = `${kind.kind.toLowerCase()}.karmada.io`;
  const idLabel = `${prefix}/permanent-id`;
  return {
    kind,
    idLabel,
    nameAnnotation: `${prefix}/name`,
    namespaceAnnotation: `${prefix}/namespace`,
    finalizer: `karmada.io/${controller}-controller`,
    byId: byLabel(idLabel),
  };
}

export const POLICIES = {
  namespaced: marked(PropagationPolicy, "propagation-policy"),
  cluster: marked(ClusterPropagationPolicy, "cluster-propagation-policy"),
};

export const isClaimed = ({ metadata }: KubeObject): boolean =>
  Object.values(POLICIES).some(({ idLabel }) => metadata.labels?.[idLabel]);

export const BINDINGS = {
  namespaced: marked(ResourceBinding, "binding"),
  cluster: marked(ClusterResourceBinding, "cluster-resource-binding"),
};

/** The objects of a kind that carry the same id as this one: the Works of a binding, say, or the binding of a Work. */
export const sharingId = <T extends KubeObject>(object: KubeObject, byId: Index, kind: Kind<T>, cache: Reader): T[] =>
  byId(object).flatMap((id) => cache.lookup(kind, byId, id));

export const WORK_ID = "work.karmada.io/permanent-id";
export const byWorkId = byLabel(WORK_ID);
export const WORK_FINALIZER = "karmada.io/execution-controller";
export const MANAGED = "karmada.io/managed";
export const CONFLICT_RESOLUTION = "work.karmada.io/conflict-resolution";
export const APPLIED_PLACEMENT = "policy.karmada.io/applied-placement";

// What a manifest, and so the member's object, says of where it came from.
export const WORK_NAME = "work.karmada.io/name";
export const WORK_NAMESPACE = "work.karmada.io/namespace";
export const TEMPLATE_UID = "resourcetemplate.karmada.io/uid";
export const TEMPLATE_GENERATION = "resourcetemplate.karmada.io/generation";
export const MANAGED_LABELS = "resourcetemplate.karmada.io/managed-labels";
export const MANAGED_ANNOTATIONS = "resourcetemplate.karmada.io/managed-annotations";

/** What managedFields calls every controller of a hub but its scheduler. */
export const FIELD_MANAGER = "karmada-controller-manager";
