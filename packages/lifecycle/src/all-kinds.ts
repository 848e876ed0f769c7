// For the controllers that must see objects of every kind, whichever extension brought it.
import type { Index, Kind, KubeObject } from "@orrery/model";
import type { Context } from "@orrery/runtime";

export interface Found {
  readonly kind: Kind;
  readonly object: KubeObject;
}

export function lookupEverywhere({ cache, catalog }: Context, index: Index, term: string): Found[] {
  return cache.resourcesInUse().flatMap((resource) => {
    // Objects may outlast their definition, in the cache and in the store.
    const kind = catalog.storageOf(resource);
    return kind ? cache.lookup(kind, index, term).map((object) => ({ kind, object })) : [];
  });
}
