// For the controllers that must see objects of every kind, whichever extension brought it.
import type { Index, Kind, KubeObject } from "@orrery/model";
import type { Context } from "@orrery/runtime";

export interface Found {
  readonly kind: Kind;
  readonly object: KubeObject;
}

export function kindOf(resource: string, { catalog }: Context): Kind {
  const kind = catalog.versionsOf(resource).find((version) => !version.storedAs);
  if (!kind) throw new Error(`no kind is stored as ${resource}`);
  return kind;
}

export function lookupEverywhere(context: Context, index: Index, term: string): Found[] {
  return context.cache.resourcesInUse().flatMap((resource) => {
    const kind = kindOf(resource, context);
    return context.cache.lookup(kind, index, term).map((object) => ({ kind, object }));
  });
}
