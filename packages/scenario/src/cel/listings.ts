import { type KindDefinition, storedKindOf } from "@orrery/apiserver";
import type { KubeObject } from "@orrery/model";
import type { Change } from "@orrery/store";
import type { ClusterClient } from "../drivers/driver.ts";
import type { Source } from "../files/source.ts";
import type { Session } from "../session.ts";

interface Listing {
  readonly cluster: ClusterClient;
  readonly kind: KindDefinition;
  objects?: readonly KubeObject[];
}

/** An expression cannot wait for a real cluster. It is broken off with this, and starts again when the list is there. */
class NotFetched extends Error {
  constructor(readonly listing: Listing) {
    super(`${listing.kind.resource} have not been fetched`);
  }
}

/** What `objects(...)` gives to one check. Each list is read once, and kept until it may have changed. */
export class Listings {
  readonly #asked = new Map<string, Listing>();

  constructor(
    readonly session: Session,
    readonly defaultCluster: string | undefined,
    readonly source: Source,
  ) {}

  /** An unknown kind or cluster is an error in the scenario. */
  resolve(kind: string, clusterName = this.defaultCluster): Listing {
    const key = `${kind} ${clusterName}`;
    const listing =
      this.#asked.get(key) ??
      this.source.blame((): Listing => {
        const cluster = this.session.driver.cluster(clusterName);
        return { cluster, kind: cluster.catalog.named(kind) };
      });
    this.#asked.set(key, listing);
    return listing;
  }

  list(kind: string, cluster?: string): readonly KubeObject[] {
    const listing = this.resolve(kind, cluster);
    const fleet = this.session.simulation?.fleet;
    // A cluster that has gone since the check began holds nothing.
    if (fleet) listing.objects ??= fleet.find(listing.cluster.name)?.api.list(listing.kind) ?? [];
    if (!listing.objects) throw new NotFetched(listing);
    return listing.objects;
  }

  /** Runs something that calls `list`, on the objects as they are now. */
  afresh<T>(action: () => T): Promise<T> {
    for (const listing of this.#asked.values()) listing.objects = undefined;
    return this.fetching(action);
  }

  /** The same on the lists that are kept. */
  async fetching<T>(action: () => T): Promise<T> {
    for (;;) {
      try {
        return action();
      } catch (error) {
        if (!(error instanceof NotFetched)) throw error;
        error.listing.objects = await error.listing.cluster.list(error.listing.kind, undefined);
      }
    }
  }

  /** Mends or forgets the lists that a change outdates, and says whether there were any. */
  outdate({ cluster, resource, type, object, old }: Change): boolean {
    let isOutdated = false;
    for (const listing of this.#asked.values()) {
      const { kind } = listing;
      if (listing.cluster.name !== cluster || storedKindOf(kind).resource !== resource) continue;
      // Most changes are updates, which leave the order as it is.
      const index = type === "update" && old ? (listing.objects?.indexOf(old) ?? -1) : -1;
      listing.objects = index < 0 ? undefined : listing.objects?.with(index, object);
      isOutdated = true;
    }
    return isOutdated;
  }
}
