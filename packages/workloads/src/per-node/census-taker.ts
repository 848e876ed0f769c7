import { Node, Pod } from "@orrery/builtins";
import {
  controllerOf,
  equal,
  type Index,
  type Key,
  keyOfObject,
  type KubeObject,
  NO_TERMS,
  selects,
} from "@orrery/model";
import { adoptersOf, type Change, fanOut, ownerKeys, type Reconcile } from "@orrery/runtime";
import { filter, ignoreElements, merge, type Observable, tap } from "rxjs";
import type { PodFactory } from "../pod-factory.ts";
import { type Assess, Census } from "./census.ts";
import { nodeNameOf } from "./pinning.ts";

const byOwnerAndNode: Index<Pod> = (pod) => {
  const [owner, node] = [controllerOf(pod), nodeNameOf(pod)];
  return owner && node ? [`${owner.uid}/${node}`] : NO_TERMS;
};

const whatDecidesFit = ({ metadata, spec, status }: Node) => [metadata.labels, spec, status.allocatable];

const mayChangeFit = ({ type, object, old }: Change<Node>): boolean =>
  type !== "update" || !old || !equal(whatDecidesFit(object), whatDecidesFit(old));

interface Kept<Tag extends string> {
  readonly basis: string;
  readonly census: Census<Tag>;
  /** Claiming reads all the owner's pods, so it waits for a doubt: an orphan, or a pod that has stopped matching. */
  doubts: number;
  /** How many of the doubts a claim has settled. */
  settled: number;
}

/** Keeps a census for each owner of one pod per node. All of it comes from the cache, so a restart loses nothing. */
export class CensusTaker<Owner extends KubeObject, Tag extends string> {
  readonly #censuses = new Map<Key, Kept<Tag>>();

  constructor(readonly factory: PodFactory<Owner>) {}

  /** The factory's keys, and every owner when a node comes, goes or changes. */
  keys(): Observable<Key> {
    const { context, ownership } = this.factory;
    const [owners, adopters] = [ownerKeys(ownership.owner), adoptersOf(ownership, context.cache)];
    return merge(
      this.factory.keys(),
      context.changes(ownership.owner).pipe(
        tap(({ type, key }) => type === "delete" && this.forget(key)),
        ignoreElements(),
      ),
      context.changes(Pod).pipe(
        tap((change) => {
          for (const key of owners(change)) this.#notePod(key, change);
          for (const key of adopters(change)) this.#doubt(key);
        }),
        ignoreElements(),
      ),
      context.changes(Node).pipe(
        filter(mayChangeFit),
        fanOut(({ key: name }) => {
          for (const { census } of this.#censuses.values()) census.touch(name);
          return [...this.#censuses.keys()];
        }),
      ),
    );
  }

  forget(key: Key): void {
    this.#censuses.delete(key);
  }

  /**
   * The owner's census, up to date, or undefined until the cache shows an adoption. It starts afresh, with a new
   * assessor, when the owner's spec or `revision` changes.
   */
  *of(owner: Owner, assessor: () => Assess<Tag>, revision = ""): Reconcile<Census<Tag> | undefined> {
    const { context } = this.factory;
    const { cache } = context;
    const { uid, generation } = owner.metadata;
    const basis = `${uid}/${generation}/${revision}`;
    const kept = this.#censuses.get(keyOfObject(owner));
    const known = kept?.basis === basis ? kept : this.#start(owner, basis, assessor());
    const { census } = known;
    if (known.settled !== known.doubts) {
      const { doubts } = known;
      const pods = yield* this.factory.claim(owner);
      if (pods.some((pod) => controllerOf(cache.get(Pod, keyOfObject(pod)) ?? pod)?.uid !== uid)) return undefined;
      for (const name of pods.flatMap((pod) => nodeNameOf(pod) ?? [])) census.touch(name);
      known.settled = doubts;
    }
    census.refresh(context.now());
    return census;
  }

  #start(owner: Owner, basis: string, assess: Assess<Tag>): Kept<Tag> {
    const { cache } = this.factory.context;
    const postAt = (name: string) => ({
      name,
      node: cache.get(Node, name),
      pods: cache
        .lookup(Pod, byOwnerAndNode, `${owner.metadata.uid}/${name}`)
        .filter((pod) => this.#isChild(pod, owner)),
    });
    const kept = { basis, census: new Census(assess, postAt, cache.all(Node).map(keyOfObject)), doubts: 1, settled: 0 };
    this.#censuses.set(keyOfObject(owner), kept);
    return kept;
  }

  #doubt(key: Key): void {
    const known = this.#censuses.get(key);
    if (known) known.doubts++;
  }

  #isChild({ metadata }: Pod, owner: Owner): boolean {
    const selector = this.factory.ownership.selectorOf(owner);
    return metadata.namespace === owner.metadata.namespace && selects(selector, metadata.labels);
  }

  #notePod(key: Key, { object, old = object }: Change<Pod>): void {
    const { context, ownership } = this.factory;
    const owner = context.cache.get(ownership.owner, key);
    if (owner && !this.#isChild(object, owner)) this.#doubt(key);
    for (const name of [nodeNameOf(object), nodeNameOf(old)]) if (name) this.#censuses.get(key)?.census.touch(name);
  }
}
