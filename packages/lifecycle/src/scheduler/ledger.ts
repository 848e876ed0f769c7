import type { Node, Pod } from "@orrery/builtins";
import { type Amounts, amountsOf, type Demand, demandOf } from "./demand.ts";

/** What the pods on one node have taken. */
export class Usage {
  readonly amounts = new Map<string, number>();
  readonly hostPorts = new Set<string>();

  get pods(): number {
    return (this.amounts.get("pods") ?? 0) / 1000;
  }

  change({ amounts, hostPorts }: Demand, sign: 1 | -1): void {
    for (const [name, amount] of amounts) this.amounts.set(name, (this.amounts.get(name) ?? 0) + sign * amount);
    for (const port of hostPorts) this.hostPorts[sign > 0 ? "add" : "delete"](port);
  }
}

export interface Candidate {
  readonly node: Node;
  readonly allocatable: Amounts;
  readonly usage: Usage;
}

/** The scheduler's own account of the nodes. It is ahead of the cache by the bindings that are still on their way. */
export class Ledger {
  readonly #candidates = new Map<string, Candidate>();
  readonly #usage = new Map<string, Usage>();
  readonly #placed = new Map<string, { readonly usage: Usage; readonly demand: Demand }>();
  #listed: readonly Candidate[] | undefined;

  get candidates(): readonly Candidate[] {
    return (this.#listed ??= [...this.#candidates.values()]);
  }

  setNode(name: string, node: Node | undefined): void {
    if (node)
      this.#candidates.set(name, { node, allocatable: amountsOf(node.status.allocatable), usage: this.#usageOf(name) });
    else this.#candidates.delete(name);
    this.#listed = undefined;
  }

  place(pod: Pod, nodeName: string, known?: Demand): void {
    if (this.#placed.has(pod.metadata.uid)) return;
    const [usage, demand] = [this.#usageOf(nodeName), known ?? demandOf(pod.spec)];
    usage.change(demand, 1);
    this.#placed.set(pod.metadata.uid, { usage, demand });
  }

  /** Tells whether that made room. */
  remove({ metadata: { uid } }: Pod): boolean {
    const placed = this.#placed.get(uid);
    placed?.usage.change(placed.demand, -1);
    return this.#placed.delete(uid);
  }

  #usageOf(name: string): Usage {
    const usage = this.#usage.get(name) ?? new Usage();
    this.#usage.set(name, usage);
    return usage;
  }
}
