// What the desired objects have in common: labels, owners, and how they come from a template.
import { equal, groupOf, type JsonRecord, type KubeObject, type Labels, qualified, without } from "@orrery/model";
import type { NameSite, Naming } from "@orrery/naming";
import {
  ANNOTATIONS,
  type Cluster,
  KUBECTL_LAST_APPLIED,
  LABELS,
  type Metadata,
  type ObjectRef,
  type Template,
} from "../api/index.ts";
import { plainReference } from "../references.ts";
import { TopologyFault } from "./fault.ts";
import { type Intent, lastApplied } from "./last-applied.ts";

/** An object that is there, or the name for one that is to be made. */
export interface Slot {
  readonly name: string;
  readonly live?: KubeObject;
  readonly naming?: Naming;
}

export interface Part extends Slot {
  readonly intent: Intent;
  /** For the log. */
  readonly role: string;
}

/** Asks a site for a new name. */
export type Namer = <Inputs extends JsonRecord>(
  site: NameSite<Inputs & Readonly<Record<"random" | "suffix", string>>>,
  inputs: NoInfer<Inputs>,
) => Slot;

/** A name is picked once. */
export const slotOf = (live: KubeObject | undefined, fresh: () => Slot): Slot =>
  live ? { name: live.metadata.name, live } : fresh();

export const topologyLabels = ({ metadata }: Cluster): Labels => ({
  [LABELS.clusterName]: metadata.name,
  [LABELS.owned]: "",
});

export const refToPart = ({ name, intent }: Part): ObjectRef => ({
  apiGroup: groupOf(intent.apiVersion),
  kind: intent.kind,
  name,
});

/** Leaves out a record that says nothing, which the API would refuse or drop. */
export const unlessEmpty = <T extends object>(record: T): T | undefined =>
  Object.values(record).some((value) => value !== undefined) ? record : undefined;

/** The later wins. */
export const mergeMetadata = (...layers: readonly (Metadata | undefined)[]): Metadata => ({
  labels: unlessEmpty(Object.fromEntries(layers.flatMap((layer) => Object.entries(layer?.labels ?? {})))),
  annotations: unlessEmpty(Object.fromEntries(layers.flatMap((layer) => Object.entries(layer?.annotations ?? {})))),
});

export const clonedFrom = ({ apiVersion, kind, metadata }: Template): Metadata => ({
  annotations: {
    [ANNOTATIONS.clonedFromName]: metadata.name,
    [ANNOTATIONS.clonedFromGroupKind]: qualified(kind, groupOf(apiVersion)),
  },
});

export const metadataOf = (cluster: Cluster, { name }: Slot, ...layers: readonly (Metadata | undefined)[]) => ({
  name,
  namespace: cluster.metadata.namespace,
  ownerReferences: [plainReference(cluster)],
  ...mergeMetadata(...layers, { labels: topologyLabels(cluster) }),
});

type Typed = Pick<KubeObject, "apiVersion" | "kind">;

const groupKindOf = ({ apiVersion, kind }: Typed) => qualified(kind, groupOf(apiVersion));

export function requireSameKind(live: KubeObject | undefined, wanted: Typed): void {
  if (!live || groupKindOf(live) === groupKindOf(wanted)) return;
  throw new TopologyFault(
    `kind cannot be changed from "${groupKindOf(live)}" to "${groupKindOf(wanted)}" to prevent incompatible changes in the Clusters`,
  );
}

interface Copying {
  readonly role: string;
  /** The template after its patches, which may use the name of the copy. */
  readonly patchedFor: (name: string) => Template;
  readonly slot: Slot;
  readonly fresh: () => Slot;
  readonly labels?: Labels;
}

/**
 * A Cluster's own copy of a template. The spec of a copy never changes: it is rotated, that is, replaced by one with a
 * new name, and the changed reference to it is what rolls the Machines.
 */
export function copyOf(cluster: Cluster, { role, patchedFor, slot, fresh, labels }: Copying): Part {
  const template = patchedFor(slot.name);
  const { live } = slot;
  const isOutdated =
    live && (groupKindOf(live) !== groupKindOf(template) || !equal(template.spec, lastApplied(live).spec ?? live.spec));
  const place = isOutdated ? fresh() : slot;
  const { apiVersion, kind, spec } = isOutdated ? patchedFor(place.name) : template;
  const annotations = without(template.metadata.annotations, KUBECTL_LAST_APPLIED);
  const metadata = metadataOf(cluster, place, { ...template.metadata, annotations }, clonedFrom(template), { labels });
  return { ...place, role, intent: { apiVersion, kind, metadata, spec } };
}
