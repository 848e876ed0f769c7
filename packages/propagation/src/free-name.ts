import type { JsonRecord, KubeObject, Labels } from "@orrery/model";
import type { Candidate, NameSite } from "@orrery/naming";
import type { Context, Reconcile } from "@orrery/runtime";

/** On a binding or Work that did not get the first name which its scheme gave. */
export const COLLISION_COUNT = "orrery.dev/collision-count";

export const collisionMark = ({ collisionCount }: Candidate): Labels | undefined =>
  collisionCount > 0 ? { [COLLISION_COUNT]: String(collisionCount) } : undefined;

interface Search<Inputs, Holder> {
  readonly site: NameSite<Inputs>;
  readonly source: KubeObject;
  readonly inputs: Inputs;
  holderOf(name: string): Reconcile<Holder | undefined>;
  /** Whether the holder is as good as the object that was to be made. */
  isOurs(holder: Holder): boolean;
}

export interface Found<Holder> {
  readonly naming: Candidate;
  readonly holder: Holder | undefined;
  /** Tells the site that the search ends here. Only this name can be a problem: those passed over are none. */
  readonly settle: () => void;
}

/** The first name that is free or ours already. If the scheme has no such name, its last, with the stranger who holds it. */
export function* freeName<Inputs extends JsonRecord, Holder>(
  search: Search<Inputs, Holder>,
  context: Context,
): Reconcile<Found<Holder>> {
  const { site, source, inputs } = search;
  const candidates = context.candidates(site, source, inputs)[Symbol.iterator]();
  for (let next = candidates.next(); !next.done;) {
    const naming = next.value;
    const holder = yield* search.holderOf(naming.metadata.name);
    const settle = () => void context.name(site, source, inputs, naming.collisionCount);
    next = candidates.next();
    if (next.done) {
      // The search can end nowhere else. Told only after the write, the site would miss a name whose writer died.
      settle();
      return { naming, holder, settle: () => {} };
    }
    if (!holder || search.isOurs(holder)) return { naming, holder, settle };
  }
  throw new Error(`${site.id} offered no name`);
}
