// From the member's object to its Work.
import { equal, isDeleting, isRecord, isTrue, keyAt, type Kind, type KubeObject } from "@orrery/model";
import {
  type Change,
  type ClusterView,
  type Context,
  keyOf,
  reconcile,
  type Reconcile,
  workQueue,
} from "@orrery/runtime";
import { filter, map, merge } from "rxjs";
import { Cluster } from "../api/cluster.ts";
import { type Manifest, manifestsOf, type ManifestStatus, Work } from "../api/work.ts";
import { isManaged } from "../execution/member-object.ts";
import { watchMembers, worksFor } from "../execution/member-watch.ts";
import { usableMember } from "../members/connection.ts";
import { isInCharge, takesOver } from "../migration/twins.ts";
import { kindIn } from "../references.ts";
import { clusterNameOf } from "../sites.ts";
import { afterLull } from "./after-lull.ts";
import { ruleFor } from "./rules.ts";

const isApplied = (work: Work): boolean => isTrue(work.status ?? {}, "Applied");

function reflected(object: KubeObject, { group, version, kind, plural }: Kind, ordinal: number): ManifestStatus {
  const { namespace, name } = object.metadata;
  const rule = ruleFor(object);
  return {
    identifier: { ordinal, group: group || undefined, version, kind, resource: plural, namespace, name },
    status: rule.reflect?.(object) ?? (isRecord(object.status) ? object.status : undefined),
    health: (rule.isHealthy?.(object) ?? true) ? "Healthy" : "Unhealthy",
  };
}

function* observe(manifest: Manifest, ordinal: number, member: ClusterView): Reconcile<ManifestStatus | undefined> {
  const kind = kindIn(member, manifest);
  if (!kind) return undefined;
  const cached = member.cache.get(kind, keyAt(manifest.metadata));
  // The cache has only the version that is stored.
  const object =
    cached && cached.apiVersion !== kind.apiVersion ? yield* member.api.get(kind, manifest.metadata) : cached;
  return object && isManaged(object) ? reflected(object, kind, ordinal) : undefined;
}

function* sync(work: Work, context: Context): Reconcile {
  const { api, cache } = context;
  if (isDeleting(work) || !isApplied(work) || !isInCharge(work, cache)) return;
  // What a member last said stands for as long as it cannot be asked.
  const member = usableMember(cache.get(Cluster, clusterNameOf(work)), context);
  if (!member) return;

  const before = work.status?.manifestStatuses ?? [];
  const earlier = (ordinal: number) => before.find(({ identifier }) => identifier.ordinal === ordinal);
  const manifestStatuses: ManifestStatus[] = [];
  for (const [ordinal, manifest] of manifestsOf(work).entries()) {
    const status = (yield* observe(manifest, ordinal, member)) ?? earlier(ordinal);
    if (status) manifestStatuses.push(status);
  }
  if (equal(manifestStatuses, before)) return;
  const because = `the member reports ${manifestStatuses.map(({ health }) => health).join(", ")}`;
  yield* api.updateStatus(Work, work, { ...work.status, manifestStatuses }, because);

  for (const { identifier, health = "Unknown" } of manifestStatuses) {
    const { ordinal, kind, namespace = "", name } = identifier;
    const subject = `object(${kind}/${namespace}/${name})`;
    const old = earlier(ordinal);
    if (!old) yield* api.record(work, "Normal", "ReflectStatusSucceed", `Reflect status for ${subject} succeed.`);
    if (old?.health === health || !ruleFor(manifestsOf(work)[ordinal] ?? work).isHealthy) continue;
    yield* api.record(
      work,
      "Normal",
      "InterpretHealthSucceed",
      `Interpret health of ${subject} as ${health.toLowerCase()}.`,
    );
  }
}

const isNewlyApplied = ({ object, old }: Change<Work>): boolean =>
  isApplied(object) && !(old && isApplied(old) && old.metadata.generation === object.metadata.generation);

export const reflectMembers = (context: Context) =>
  merge(
    context.changes(Work).pipe(
      filter((change) => isNewlyApplied(change) || takesOver(change)),
      map(keyOf),
    ),
    watchMembers(context, ({ object }, space) => worksFor(context, space, object)),
  ).pipe(afterLull(context), workQueue(context), reconcile(context, Work, sync));
