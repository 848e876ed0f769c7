import { controllerOf, isDeleting, type KubeObject, MINUTE } from "@orrery/model";
import type { Change } from "@orrery/store";

/** A watch event may never come, so expectations do not hold for ever. */
const PATIENCE = 5 * MINUTE;

interface Awaited {
  creates: number;
  /** By uid. */
  readonly deletes: Set<string>;
  readonly expires: number;
}

/**
 * The writes that a controller has made and its cache does not show yet. Until it does, counting the cached children
 * would make the controller write them again.
 */
export class Expectations {
  /** By the uid of the owner. */
  readonly #awaited = new Map<string, Awaited>();

  constructor(readonly clock: { now(): number }) {}

  /** When the owner may act again at the latest, or undefined if it may now. */
  unmetUntil({ metadata }: KubeObject): number | undefined {
    const expires = this.#awaited.get(metadata.uid)?.expires;
    return expires !== undefined && expires > this.clock.now() ? expires : undefined;
  }

  /** Adds to what is awaited, so that one reconcile may both create and delete. */
  expect(
    owner: KubeObject,
    { creates = 0, deletes = [] }: { creates?: number; deletes?: readonly KubeObject[] },
  ): void {
    const earlier = this.unmetUntil(owner) === undefined ? undefined : this.#awaited.get(owner.metadata.uid);
    this.#awaited.set(owner.metadata.uid, {
      creates: Math.max(earlier?.creates ?? 0, 0) + creates,
      deletes: new Set([...(earlier?.deletes ?? []), ...deletes.map(({ metadata }) => metadata.uid)]),
      expires: this.clock.now() + PATIENCE,
    });
    this.#lower(owner.metadata.uid, 0);
  }

  /** For creates that failed or were never sent: no event will come for them. */
  writeOffCreates(owner: KubeObject, count: number): void {
    this.#lower(owner.metadata.uid, count);
  }

  writeOffDelete(owner: KubeObject, child: KubeObject): void {
    this.#lower(owner.metadata.uid, 0, child);
  }

  /** To be shown every change to a child. */
  observe({ type, object, old = object }: Change): void {
    const owner = controllerOf(old)?.uid;
    if (owner === undefined) return;
    if (type === "create") this.#lower(owner, 1);
    else if (type === "delete" || isDeleting(object) || controllerOf(object)?.uid !== owner)
      this.#lower(owner, 0, object);
  }

  #lower(owner: string, creates: number, deleted?: KubeObject): void {
    const awaited = this.#awaited.get(owner);
    if (!awaited) return;
    awaited.creates -= creates;
    if (deleted) awaited.deletes.delete(deleted.metadata.uid);
    if (awaited.creates <= 0 && awaited.deletes.size === 0) this.#awaited.delete(owner);
  }
}
