import { itemsOf, type Step } from "../format/step.ts";
import { listed } from "../format/values.ts";
import loadCel from "./expression.lazy.ts";

export const concernsCel = (step: Step): boolean =>
  step.verb === "remember" ||
  ((step.verb === "expect" || step.verb === "always") && listed(step.value).some((check) => "cel" in check));

/** Parses and checks each `cel` against the names that the steps before it remember. */
export function checkExpressions(steps: Iterable<Step>): void {
  const memory = new Map<string, []>();
  for (const step of steps) {
    if (step.verb === "remember") memory.set(step.value.as, []);
    if (step.verb !== "expect" && step.verb !== "always") continue;
    for (const [check, source] of itemsOf(step.value, step.source.at(step.verb))) {
      if ("problem" in check || check.cel === undefined) continue;
      const scope = { hasSelf: "kind" in check, memory, list: () => [] };
      loadCel().expressionOf(check.cel, source.at("cel"), scope);
    }
  }
}
