import { type Amounts, amountsOf, demandOf, isFinished, type Node, type Pod } from "@orrery/builtins";
import { isTrue, type Labels } from "@orrery/model";
import type { Change } from "@orrery/runtime";
import type { Cluster } from "../api/cluster.ts";
import { quantityOf } from "../quantities.ts";

/** A running total of resources, in thousandths. */
class Tally {
  readonly #totals = new Map<string, bigint>();

  add(amounts: Amounts, sign: 1 | -1): void {
    for (const [resource, amount] of amounts) {
      // An amount too large for a number is larger than any cluster.
      const counted = BigInt(sign * Math.min(amount, Number.MAX_VALUE));
      this.#totals.set(resource, (this.#totals.get(resource) ?? 0n) + counted);
    }
  }

  get quantities(): Labels | undefined {
    const entries = [...this.#totals]
      .filter(([, millis]) => millis !== 0n)
      .map(([resource, millis]) => [resource, quantityOf(resource, millis)] as const);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }
}

/** Takes back what an object counted for before a change, and counts it as it is now. */
function recount<T extends Node | Pod>({ type, object, old }: Change<T>, count: (object: T, sign: 1 | -1) => void) {
  if (type !== "create") count(old ?? object, -1);
  if (type !== "delete") count(object, 1);
}

/** What a member has and uses, kept current change by change, so that a report need not visit every pod. */
export class Census {
  #nodes = 0;
  #readyNodes = 0;
  readonly #allocatable = new Tally();
  readonly #allocated = new Tally();
  readonly #allocating = new Tally();

  countNode(change: Change<Node>): void {
    recount(change, ({ status }, sign) => {
      this.#nodes += sign;
      if (isTrue(status, "Ready")) this.#readyNodes += sign;
      this.#allocatable.add(amountsOf(status.allocatable), sign);
    });
  }

  countPod(change: Change<Pod>): void {
    recount(change, (pod, sign) => {
      if (isFinished(pod)) return;
      (pod.spec.nodeName ? this.#allocated : this.#allocating).add(demandOf(pod.spec).amounts, sign);
    });
  }

  get summaries(): Cluster["status"] {
    const lists = { allocatable: this.#allocatable, allocated: this.#allocated, allocating: this.#allocating };
    return {
      nodeSummary: {
        ...(this.#nodes > 0 && { totalNum: this.#nodes }),
        ...(this.#readyNodes > 0 && { readyNum: this.#readyNodes }),
      },
      resourceSummary: Object.fromEntries(
        Object.entries(lists).flatMap(([name, { quantities }]) => (quantities ? [[name, quantities]] : [])),
      ),
    };
  }
}
