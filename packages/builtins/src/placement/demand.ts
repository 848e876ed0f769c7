import { type Labels, milliValue, onceForEach } from "@orrery/model";
import type { Container, PodSpec } from "../generated/types.ts";

/** Amounts by resource name, in thousandths. */
export type Amounts = ReadonlyMap<string, number>;

export interface HostPort {
  /** As `TCP/8080`. */
  readonly port: string;
  /** Undefined for all of the node's addresses. */
  readonly address: string | undefined;
}

/** What a pod takes of its node. */
export interface Demand {
  /** `pods` among them, for the slot. */
  readonly amounts: Amounts;
  readonly hostPorts: readonly HostPort[];
}

const NOTHING: Amounts = new Map();

const parsed = onceForEach(
  (list: Labels): Amounts => new Map(Object.entries(list).map(([name, amount]) => [name, milliValue(amount)])),
);

export const amountsOf = (list: Labels | undefined): Amounts => (list ? parsed(list) : NOTHING);

function combined(a: Amounts, b: Amounts, combine: (x: number, y: number) => number): Amounts {
  return new Map([...a, ...[...b].map(([name, amount]) => [name, combine(a.get(name) ?? 0, amount)] as const)]);
}

const sum = (a: Amounts, b: Amounts): Amounts => combined(a, b, (x, y) => x + y);
const requestsOf = (container: Container): Amounts => amountsOf(container.resources.requests);

const SLOT: Demand = { amounts: new Map([["pods", 1000]]), hostPorts: [] };

export function demandOf({ containers, initContainers = [], resources, overhead }: PodSpec): Demand {
  const asksNothing = (container: Container) =>
    !container.resources.requests && !container.ports?.some((port) => port.hostPort);
  if (!resources && !overhead && containers.every(asksNothing) && initContainers.every(asksNothing)) return SLOT;

  // Init containers run one at a time, beside the sidecars that were started before them.
  let [sidecars, peak]: [Amounts, Amounts] = [new Map(), new Map()];
  for (const container of initContainers) {
    const meanwhile = sum(sidecars, requestsOf(container));
    if (container.restartPolicy === "Always") sidecars = meanwhile;
    peak = combined(peak, meanwhile, Math.max);
  }
  const needed = combined(containers.map(requestsOf).reduce(sum, sidecars), peak, Math.max);
  const lasting = [...initContainers.filter(({ restartPolicy }) => restartPolicy === "Always"), ...containers];
  const ports = lasting.flatMap((container) => container.ports ?? []).filter((port) => port.hostPort);
  return {
    amounts: sum(SLOT.amounts, sum(new Map([...needed, ...amountsOf(resources?.requests)]), amountsOf(overhead))),
    hostPorts: ports.map(({ protocol, hostPort, hostIP }) => ({
      port: `${protocol}/${hostPort}`,
      address: hostIP === "0.0.0.0" ? undefined : hostIP,
    })),
  };
}
