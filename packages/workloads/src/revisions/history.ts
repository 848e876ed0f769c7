// StatefulSets and DaemonSets keep each template that they have had in a ControllerRevision.
import { ControllerRevision, type DaemonSet, type PodTemplateSpec, type StatefulSet } from "@orrery/builtins";
import {
  ApiError,
  compareText,
  controllerReference,
  createdAt,
  equal,
  type Key,
  type Kind,
  valueAt,
  withSortedKeys,
} from "@orrery/model";
import {
  adoptersOf,
  attempt,
  claim,
  type Context,
  fanOut,
  ownerKeys,
  type Ownership,
  type Reconcile,
  tolerating,
} from "@orrery/runtime";
import type { Observable } from "rxjs";
import { nextCollisionCount } from "../collisions.ts";
import { wholeName } from "../pod-factory.ts";
import type { RevisionSite } from "../sites.ts";

/** The label by which a pod tells which revision it was made from. */
export const REVISION_LABEL = "controller-revision-hash";

type Versioned = StatefulSet | DaemonSet;

/** What the histories of two kinds differ in. */
export interface Versioning<Owner extends Versioned> {
  readonly owner: Kind<Owner>;
  readonly site: RevisionSite;
  /** The label of a revision that holds its hash. */
  readonly hashLabel: string;
  readonly hashOf: (owner: Owner, collisionCount: number) => string;
}

export interface Revisions {
  /** The one that has the owner's present template. */
  readonly latest: ControllerRevision;
  /** The others, lowest number first. */
  readonly old: readonly ControllerRevision[];
}

/** A revision holds a patch that puts its template back. `kubectl rollout undo` sends it as it is. */
export const patchOf = ({ spec }: Versioned): unknown =>
  withSortedKeys({ spec: { template: { ...spec.template, $patch: "replace" } } });

export const templateIn = ({ data }: ControllerRevision): PodTemplateSpec =>
  valueAt(data, ["spec", "template"]) as PodTemplateSpec;

const lowestFirst = (a: ControllerRevision, b: ControllerRevision): number =>
  a.revision - b.revision || createdAt(a) - createdAt(b) || compareText(a.metadata.name, b.metadata.name);

export class History<Owner extends Versioned> {
  readonly #ownership: Ownership<Owner, ControllerRevision>;

  constructor(
    readonly context: Context,
    readonly versioning: Versioning<Owner>,
  ) {
    this.#ownership = { owner: versioning.owner, child: ControllerRevision, selectorOf: ({ spec }) => spec.selector };
  }

  /** The owners whose revisions have changed. */
  keys(): Observable<Key> {
    const [owners, adopters] = [ownerKeys(this.versioning.owner), adoptersOf(this.#ownership, this.context.cache)];
    return this.context.changes(ControllerRevision).pipe(fanOut((change) => [...owners(change), ...adopters(change)]));
  }

  /** Sees to it that the present template has the highest revision. Not for an owner that is being deleted. */
  *record(owner: Owner): Reconcile<Revisions> {
    const all = (yield* claim(this.#ownership, owner, this.context)).toSorted(lowestFirst);
    const data = patchOf(owner);
    // Templates are compared, never hashed again, so that it does not matter how a revision got its name.
    const found = all.findLast((each) => equal(each.data, data));
    const old = all.filter((each) => each !== found);
    const revision = (old.at(-1)?.revision ?? 0) + 1;
    if (!found) return { latest: yield* this.#create(owner, revision), old };
    if (found === all.at(-1)) return { latest: found, old };
    const because = `its template is in use again, as revision ${revision}`;
    return { latest: yield* this.context.api.update(ControllerRevision, { ...found, revision }, because), old };
  }

  /** Deletes the first of these revisions until `keep` are left. A negative number keeps all. */
  *truncate(unused: readonly ControllerRevision[], keep: number): Reconcile {
    if (keep < 0) return;
    for (const revision of unused.slice(0, Math.max(unused.length - keep, 0))) {
      const because = "no pod has it, and it is past revisionHistoryLimit";
      yield* tolerating("NotFound", this.context.api.delete(ControllerRevision, revision, because));
    }
  }

  *#create(owner: Owner, revision: number): Reconcile<ControllerRevision> {
    const { api } = this.context;
    const { site, hashLabel, hashOf } = this.versioning;
    const { name, namespace, annotations } = owner.metadata;
    const collisionCount = owner.status.collisionCount ?? 0;
    const hash = hashOf(owner, collisionCount);
    const naming = this.context.name(site, owner, { owner: name, hash }, collisionCount);
    const labels = { ...owner.spec.template.metadata.labels, [hashLabel]: hash };
    const metadata = { namespace, labels, annotations, ownerReferences: [controllerReference(owner)] };
    const draft = { metadata, data: patchOf(owner), revision };

    const created = yield* attempt(
      api.create(ControllerRevision, draft, "no revision has the present template", naming),
    );
    if (!(created instanceof ApiError)) return created;
    if (created.status.reason !== "AlreadyExists") throw created;

    // The name may be taken by our own revision, which a stale cache hides. If not, the next hash is to be another.
    const holder = yield* api.get(ControllerRevision, { namespace, name: wholeName(naming) });
    if (!holder) throw created;
    if (equal(holder.data, draft.data)) return holder;
    const status = {
      ...owner.status,
      collisionCount: nextCollisionCount(naming, holder.metadata.name, collisionCount),
    };
    yield* api.updateStatus(this.versioning.owner, owner, status, `the name ${holder.metadata.name} is taken`);
    throw created;
  }
}
