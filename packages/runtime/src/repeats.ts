// No time passes within a reconcile. So one that loops until something changes, as by polling or retrying, never ends.
import { keyAt } from "@orrery/model";
import type { Effect } from "./effects.ts";

const MOST_REPEATS = 10_000;

export class EndlessReconcile extends Error {
  override readonly name = "EndlessReconcile";
}

function describe(effect: Effect): string {
  if (effect.verb === "wake") return `wakeAt(${effect.at})`;
  if (effect.verb === "record") return `record about ${effect.report.about?.metadata?.name}`;
  if (!("kind" in effect)) return effect.verb;
  const address = effect.verb === "create" ? effect.body?.metadata : "address" in effect ? effect.address : undefined;
  return `${effect.verb} of ${effect.kind?.kind}${address?.name ? ` ${keyAt({ ...address, name: address.name })}` : ""}`;
}

/** Counts how often one reconcile asks for the same. */
export class Repeats {
  readonly #counts = new Map<string, number>();

  /** Throws once that is past all reason. */
  count(effect: Effect): void {
    const asked = describe(effect);
    const count = (this.#counts.get(asked) ?? 0) + 1;
    if (count > MOST_REPEATS) throw new EndlessReconcile(`it repeats the ${asked} ${MOST_REPEATS} times`);
    this.#counts.set(asked, count);
  }

  /** A create that is stored is progress, and the next may rightly look the same, with a name yet to be generated. */
  noteAccepted(effect: Effect): void {
    if (effect.verb === "create" && !effect.body.metadata?.name) this.#counts.delete(describe(effect));
  }
}
