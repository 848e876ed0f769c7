import { isFault, type Plan } from "../explore/disturbance.ts";
import type { Trial } from "../explore/explorer.ts";

/** A run that failed, which stands for all that failed in the same way. */
export interface Lead {
  readonly run: number;
  readonly plan: Plan;
  /** How many runs it stands for. */
  readonly runs: number;
}

const faultsIn = (plan: Plan): number => plan.filter(isFault).length;

/** The fewest faults first, and then the fewest reorderings. */
export const bySize = (a: Pick<Lead, "plan">, b: Pick<Lead, "plan">): number =>
  faultsIn(a.plan) - faultsIn(b.plan) || a.plan.length - b.plan.length;

const smallestFirst = (a: Lead, b: Lead): number => bySize(a, b) || a.run - b.run;

/** What the runs of one scenario came to. It is the same in whatever order they are added. */
export class Tally {
  runs = 0;
  inconclusive = 0;
  readonly histories = new Set<string>();
  readonly #leads = new Map<string, Lead>();

  add(run: number, { history, plan, key, isInconclusive }: Trial): void {
    this.runs++;
    this.histories.add(history);
    if (isInconclusive) this.inconclusive++;
    if (key === undefined) return;
    const known = this.#leads.get(key);
    const lead = { run, plan, runs: 1 };
    const smaller = known && smallestFirst(known, lead) < 0 ? known : lead;
    this.#leads.set(key, { ...smaller, runs: (known?.runs ?? 0) + 1 });
  }

  get leads(): Lead[] {
    return [...this.#leads.values()].toSorted(smallestFirst);
  }
}
