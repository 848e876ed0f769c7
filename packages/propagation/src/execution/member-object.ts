// What the hub does to one object in a member.
import { ApiError, equal, type KubeObject, without, withMetadata } from "@orrery/model";
import { type ClusterView, type Reconcile, tolerating } from "@orrery/runtime";
import * as marks from "../api/marks.ts";
import type { Manifest } from "../api/work.ts";
import { kindIn } from "../references.ts";
import { retained } from "./retain.ts";

const { MANAGED, CONFLICT_RESOLUTION } = marks;
const SOURCES = [...Object.values(marks.POLICIES), ...Object.values(marks.BINDINGS)];
const HUB_LABELS = [MANAGED, marks.WORK_ID, ...SOURCES.map(({ idLabel }) => idLabel)];
/** Upstream leaves the conflict resolution behind. */
const HUB_ANNOTATIONS = [
  marks.WORK_NAME,
  marks.WORK_NAMESPACE,
  marks.TEMPLATE_UID,
  marks.TEMPLATE_GENERATION,
  marks.MANAGED_LABELS,
  marks.MANAGED_ANNOTATIONS,
  ...SOURCES.flatMap(({ nameAnnotation, namespaceAnnotation }) => [nameAnnotation, namespaceAnnotation]),
];

/** Any Work may write such an object, whichever made it. */
export const isManaged = ({ metadata }: KubeObject | Manifest): boolean => metadata.labels?.[MANAGED] === "true";

const asManaged = (manifest: Manifest): Manifest =>
  isManaged(manifest)
    ? manifest
    : { ...manifest, metadata: { ...manifest.metadata, labels: { ...manifest.metadata.labels, [MANAGED]: "true" } } };

const taken = ({ kind, metadata: { namespace = "", name } }: Manifest, cluster: string): ApiError =>
  ApiError.unclassified(
    `resource(kind=${kind}, ${namespace}/${name}) already exists in the cluster ${cluster} and the ` +
      `${CONFLICT_RESOLUTION} strategy value is empty, Karmada will not manage this resource`,
  );

/** Creates the object or brings it into line, and tells whether that changed anything. */
export function* put(manifest: Manifest, member: ClusterView, cluster: string, because: string): Reconcile<boolean> {
  const kind = kindIn(member, manifest);
  if (!kind) throw ApiError.noSuchResource();
  const found = yield* member.api.get(kind, manifest.metadata);
  if (!found) {
    yield* member.api.create(kind, asManaged(manifest), because);
    return true;
  }
  const mayAdopt = manifest.metadata.annotations?.[CONFLICT_RESOLUTION] === "overwrite";
  if (!isManaged(found) && !mayAdopt) throw taken(manifest, cluster);
  const wanted = retained(asManaged(manifest), found);
  if (equal(wanted, found)) return false;
  const updated = yield* member.api.update(kind, wanted, because);
  return updated.metadata.resourceVersion !== found.metadata.resourceVersion;
}

/** Deletes the object, or leaves it to the member. One that the hub never managed is not touched. */
export function* withdraw(manifest: Manifest, member: ClusterView, preserve: boolean, because: string): Reconcile {
  const kind = kindIn(member, manifest);
  const found = kind && (yield* member.api.get(kind, manifest.metadata));
  if (!kind || !found || !isManaged(found)) return;
  if (preserve) {
    const labels = without(found.metadata.labels, ...HUB_LABELS);
    const annotations = without(found.metadata.annotations, ...HUB_ANNOTATIONS);
    yield* member.api.update(kind, withMetadata(found, { labels, annotations }), `${because}, and preserves it`);
  } else {
    // Left to its default, a Job would orphan its pods.
    yield* tolerating("NotFound", member.api.delete(kind, found, because, { propagationPolicy: "Background" }));
  }
}
