import { type Demand, isTolerated, type PodSpec } from "@orrery/builtins";
import { type Misfit, misfitOf } from "./fit.ts";
import type { Candidate } from "./ledger.ts";

/** As upstream does, stop looking once enough nodes fit, so that a large cluster costs no more per pod. */
const ENOUGH = 16;

const isShunned = ({ node }: Candidate, spec: PodSpec): boolean =>
  node.spec.taints?.some((taint) => !isTolerated(taint, spec)) ?? false;

/** Picks the fitting node that has the fewest pods. */
export class Picker {
  /** Where the last search stopped, so that every node gets its turn. */
  #next = 0;

  pick(candidates: readonly Candidate[], spec: PodSpec, demand: Demand): Candidate | Misfit[] {
    const misfits: Misfit[] = [];
    let best: Candidate | undefined;
    let [fewest, looked] = [Infinity, 0];
    while (looked < candidates.length && looked - misfits.length < ENOUGH) {
      const candidate = candidates[(this.#next + looked++) % candidates.length];
      if (!candidate) break;
      const misfit = misfitOf(candidate, spec, demand);
      // A PreferNoSchedule taint makes a node the last resort.
      const load = candidate.usage.pods + (isShunned(candidate, spec) ? Number.MAX_SAFE_INTEGER / 2 : 0);
      if (misfit) misfits.push(misfit);
      else if (load < fewest) [best, fewest] = [candidate, load];
    }
    this.#next += looked;
    return best ?? misfits;
  }
}
