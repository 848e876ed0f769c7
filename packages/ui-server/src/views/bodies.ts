import { controllerOf, InputError, keyAt, type KubeObject } from "@orrery/model";
import { Cluster, trailOf, Work, worldNameOf } from "@orrery/propagation";
import type { ChangeRow, ObjectRef } from "@orrery/ui-protocol";
import { standingOf } from "./health/index.ts";
import type { Standing } from "./health/standing.ts";
import type { Entry, Life, LogIndex } from "./log-index.ts";

/** All that the fleet needs of one state of an object. */
export interface Digest extends Standing {
  readonly uid: string;
  readonly controller: string | undefined;
  /** The uids of its owners. */
  readonly owners: readonly string[];
  /** Of a Work, which has no owner: the resource and key of its binding. */
  readonly binding: string | undefined;
  /** Of a hub's Cluster: the cluster of the world that it stands for. */
  readonly member: string | undefined;
}

export const addressOf = (resource: string, key: string): string => `${resource} ${key}`;

function digestOf(resource: string, object: KubeObject): Digest {
  const { health, status } = standingOf(resource, object);
  const binding = resource === Work.resource ? trailOf(object).binding : undefined;
  return {
    health,
    status,
    uid: object.metadata.uid,
    controller: controllerOf(object)?.uid,
    owners: object.metadata.ownerReferences?.map(({ uid }) => uid) ?? [],
    binding: binding && addressOf(binding.kind.resource, keyAt(binding)),
    member: resource === Cluster.resource ? worldNameOf(object as Cluster) : undefined,
  };
}

/** Reads a body only when it is needed, and remembers the little that was derived from it. */
export class Bodies {
  readonly #digests = new WeakMap<Entry, Digest>();
  readonly #refs = new WeakMap<Life, ObjectRef>();
  /** Where to find an object that the page has been told of. */
  readonly #told = new Map<string, Life>();

  constructor(readonly index: LogIndex) {}

  object({ version }: Entry): KubeObject {
    const object = this.index.log.objectAt(version);
    if (!object) throw new InputError(`change ${version} is no longer in the log`);
    return object;
  }

  digest(entry: Entry): Digest {
    let digest = this.#digests.get(entry);
    if (!digest) this.#digests.set(entry, (digest = digestOf(entry.life.resource, this.object(entry))));
    return digest;
  }

  ref(entry: Entry): ObjectRef {
    const known = this.#refs.get(entry.life);
    if (known) return known;
    const { kind, metadata } = this.object(entry);
    const { uid, namespace, name } = metadata;
    const ref = { uid, cluster: entry.life.cluster, kind, namespace, name };
    this.#refs.set(entry.life, ref);
    this.#told.set(uid, entry.life);
    return ref;
  }

  row(entry: Entry): ChangeRow {
    const { version, time, type, writer, reason, cause, isStale } = entry;
    return { version, time, type, object: this.ref(entry), writer, reason, cause, isStale };
  }

  /** The page may know a uid from another run of the scenario. Only then are objects read in search of it. */
  lifeOf(uid: string): Life {
    const told = this.#told.get(uid);
    const [first] = told?.entries ?? [];
    if (first && this.index.at(first.version) === first) return first.life;
    const found = this.index.entries.find((entry) => entry === entry.life.entries[0] && this.ref(entry).uid === uid);
    if (!found) throw new InputError("this history has no such object");
    return found.life;
  }

  /** Lets go of the objects that the index no longer has. */
  forgetDropped(): void {
    for (const [uid, { entries }] of this.#told) {
      const [first] = entries;
      if (!first || this.index.at(first.version) !== first) this.#told.delete(uid);
    }
  }
}
