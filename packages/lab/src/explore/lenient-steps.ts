// What a step can still demand once the run has been disturbed.
import { MINUTE } from "@orrery/model";
import { type Check, listed, type Step } from "@orrery/scenario";

/** Longer than the longest backoff, 1000s, and than any controller waits for an event that never comes. */
export const PATIENCE = 20 * MINUTE;

/** Kubernetes does not promise Events: a controller that dies loses some, and one that retries repeats them. */
const isAboutEvents = (check: Check): boolean => "kind" in check && /^(ev|events?)(\.|$)/i.test(check.kind);

/** How many updates it takes to reach a state depends on the order. Whether there are any does not. */
function withoutCountOfUpdates(check: Check): Check {
  if (!("changes" in check) || check.changes !== "update") return check;
  const { count, names: _, ...rest } = check;
  if (count === undefined) return check;
  const { min = 0, max } = typeof count === "number" ? { min: count, max: count } : count;
  if (max === 0) return check;
  return { ...rest, count: { min: Math.min(min, 1) } };
}

/** It takes the place of a check that cannot be judged, so that the others keep their lines. */
const NO_DEMAND: Check = { kind: "Namespace", count: { min: 0 } };

const judgeable = (check: Check): Check => (isAboutEvents(check) ? NO_DEMAND : withoutCountOfUpdates(check));

const mapChecks = (checks: Check | Check[], change: (check: Check) => Check): Check | Check[] =>
  Array.isArray(checks) ? checks.map(change) : change(checks);

/** `endsAt` is when the step ended in the undisturbed run. Undefined for a step that cannot be judged at all. */
export function lenient(step: Step, endsAt: number, mayWait: boolean): Step | undefined {
  switch (step.verb) {
    case "snapshot":
      return undefined;
    case "advance":
      // This gives back the time that waiting has borrowed, so that schedules stay aligned with the steps.
      return { ...step, value: { to: endsAt } };
    case "always":
      return { ...step, value: mapChecks(step.value, judgeable) };
    case "expect": {
      const within = PATIENCE + Math.max(...listed(step.value).map((check) => check.within ?? 0));
      return {
        ...step,
        value: mapChecks(step.value, (check) => ({ ...judgeable(check), ...(mayWait && { within }) })),
      };
    }
    default:
      return step;
  }
}
