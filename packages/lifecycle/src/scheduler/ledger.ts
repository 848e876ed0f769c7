import { type Amounts, amountsOf, type Demand, demandOf, type HostPort, type Node, type Pod } from "@orrery/builtins";

/** What the pods on one node have taken. */
class Usage {
  readonly amounts = new Map<string, number>();
  readonly hostPorts = new Set<HostPort>();

  /** Amounts are in thousandths, even of pods. */
  get pods(): number {
    return (this.amounts.get("pods") ?? 0) / 1000;
  }

  change({ amounts, hostPorts }: Demand, sign: 1 | -1): void {
    for (const [name, amount] of amounts) this.amounts.set(name, (this.amounts.get(name) ?? 0) + sign * amount);
    for (const port of hostPorts) {
      if (sign > 0) this.hostPorts.add(port);
      else this.hostPorts.delete(port);
    }
  }
}

export interface Candidate {
  readonly node: Node;
  readonly allocatable: Amounts;
  readonly usage: Usage;
}

/** The scheduler's own account of the nodes. It is ahead of the cache by the bindings that are still on their way. */
export class Ledger {
  /** Rises with every change. */
  version = 0;
  readonly #candidates = new Map<string, Candidate>();
  readonly #usage = new Map<string, Usage>();
  readonly #placed = new Map<string, { readonly nodeName: string; readonly demand: Demand }>();
  #listed: readonly Candidate[] | undefined;

  get candidates(): readonly Candidate[] {
    return (this.#listed ??= [...this.#candidates.values()]);
  }

  candidate(name: string): Candidate | undefined {
    return this.#candidates.get(name);
  }

  nodeOf(pod: Pod): string | undefined {
    return this.#placed.get(pod.metadata.uid)?.nodeName;
  }

  setNode(name: string, node: Node | undefined): void {
    if (node)
      this.#candidates.set(name, { node, allocatable: amountsOf(node.status.allocatable), usage: this.#usageOf(name) });
    else this.#candidates.delete(name);
    this.#listed = undefined;
    this.version++;
  }

  place(pod: Pod, nodeName: string, demand = demandOf(pod.spec)): void {
    this.#usageOf(nodeName).change(demand, 1);
    this.#placed.set(pod.metadata.uid, { nodeName, demand });
    this.version++;
  }

  /** Returns the node on which that made room. */
  remove({ metadata: { uid } }: Pod): Candidate | undefined {
    const placed = this.#placed.get(uid);
    if (!placed) return undefined;
    this.#placed.delete(uid);
    this.#usageOf(placed.nodeName).change(placed.demand, -1);
    this.version++;
    return this.candidate(placed.nodeName);
  }

  #usageOf(name: string): Usage {
    const usage = this.#usage.get(name) ?? new Usage();
    this.#usage.set(name, usage);
    return usage;
  }
}
