import { equal, SECOND } from "@orrery/model";
import type { Fault } from "@orrery/world";
import { type Disturbance, isFault, type Plan, UNTIL_QUIET } from "./disturbance.ts";

/** Some numbers from `least` up to, but not including, the value. */
const below = (value: number, least: number): number[] =>
  [...new Set([least, least + 1, Math.floor(value / 2), value - 1])].filter((each) => each >= least && each < value);

function simplerFaults(fault: Fault): Fault[] {
  if ("crash" in fault) {
    const { stale, ...fresh } = fault.crash;
    const sooner = below(fresh.afterWrites ?? 0, 0).map((afterWrites) => ({ crash: { ...fault.crash, afterWrites } }));
    return stale ? [{ crash: fresh }, ...sooner] : sooner;
  }
  if (!("api" in fault)) return [];
  const { api } = fault;
  return [
    ...below(api.times ?? 1, 1).map((times) => ({ api: { ...api, times } })),
    ...below(api.after ?? 0, 0).map((after) => ({ api: { ...api, after } })),
  ];
}

function briefest(fault: Fault): { fault: Fault; lasts: number } {
  if ("lag" in fault) return { fault: { lag: { ...fault.lag, by: SECOND } }, lasts: SECOND };
  if (!("crash" in fault)) return { fault, lasts: SECOND };
  return { fault: { crash: { ...fault.crash, down: SECOND } }, lasts: fault.crash.stale ? 2 * SECOND : SECOND };
}

/** Each is nearer to the plainest of its kind: brief, once, and from the start of its step. */
function simpler(disturbance: Disturbance): Disturbance[] {
  const candidates = isFault(disturbance)
    ? [
        { ...disturbance, ...briefest(disturbance.fault) },
        ...simplerFaults(disturbance.fault).map((fault) => ({ ...disturbance, fault })),
      ]
    : [{ ...disturbance, tasks: UNTIL_QUIET }, ...below(disturbance.from, 1).map((from) => ({ ...disturbance, from }))];
  return candidates.filter((candidate) => !equal(candidate, disturbance));
}

function* smaller(plan: Plan): Iterable<Plan> {
  // One alone is tried first: the others may hide that it is enough.
  if (plan.length > 2) for (const disturbance of plan) yield [disturbance];
  for (const disturbance of [...plan.filter(isFault), ...plan.filter((each) => !isFault(each))])
    yield plan.filter((other) => other !== disturbance);
  for (const [index, disturbance] of plan.entries())
    for (const each of simpler(disturbance)) yield plan.with(index, each);
}

/** A plan that still fails, from which no disturbance can be dropped, and in which none can be made simpler. */
export async function shrink(plan: Plan, stillFails: (plan: Plan) => Promise<boolean>): Promise<Plan> {
  for (const candidate of smaller(plan)) if (await stillFails(candidate)) return shrink(candidate, stillFails);
  return plan;
}
