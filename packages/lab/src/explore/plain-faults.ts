import { SECOND } from "@orrery/model";
import type { Fault } from "@orrery/world";
import type { TimedFault } from "./disturbance.ts";
import type { Burst } from "./profile.ts";

/** Later writes of a burst are mostly more of the same, and are left to chance. */
const WRITES_AIMED_AT = 5;

/** Each way in which one brief fault can strike a burst: at each write, and on each kind that it depends on. */
export function plainFaults({ stage, time, cluster, controller, writes, triggers }: Burst): TimedFault[] {
  const aimedAt = writes.slice(0, WRITES_AIMED_AT);
  const crash = (afterWrites: number): Fault => ({ crash: { controller, afterWrites, down: SECOND } });
  const atWrites = aimedAt.flatMap(({ kind }, index): Fault[] => {
    const after = aimedAt.slice(0, index).filter((earlier) => earlier.kind === kind).length;
    const request = { controller, kind, after, times: 1 };
    return [
      crash(index + 1),
      { api: { ...request, error: "InternalError" } },
      { api: { ...request, error: "Timeout", committed: true } },
    ];
  });
  const kinds = new Set([...writes.map(({ kind }) => kind), ...triggers]);
  const lags = [...kinds].map((kind): Fault => ({ lag: { controller, kind, by: SECOND } }));
  const start = { ...stage.position, ...(time > stage.began && { after: time - stage.began }) };
  return [crash(0), ...atWrites, ...lags].map((fault) => ({ ...start, cluster, fault, lasts: SECOND }));
}
