import { statusPart, validateLabelSelector } from "@orrery/apiserver";
import {
  conditionReason,
  duplicate,
  type FieldErrors,
  invalid,
  nonNegative,
  oneOf,
  pathSegment,
  qualifiedName,
} from "@orrery/model";
import type { PodDisruptionBudget } from "../generated/types.ts";
import { atMostAll, validateIntOrPercent } from "../int-or-percent.ts";
import { isRepeat, itemsAt, present, requiredName, specChanged, validateName } from "../validation/basics.ts";
import { goForm } from "../validation/go-form.ts";
import type { Behaviour } from "./behaviour.ts";

const BUDGET_COUNTS = ["disruptionsAllowed", "currentHealthy", "desiredHealthy", "expectedPods"] as const;

function* validateBudgetStatus({ status }: PodDisruptionBudget): FieldErrors {
  const types = new Set<string>();
  for (const [condition, at] of itemsAt("status.conditions", status.conditions)) {
    if (isRepeat(types, condition.type)) yield duplicate(`${at}.type`, condition.type);
    yield* validateName(`${at}.type`, condition.type, qualifiedName);
    yield* oneOf(`${at}.status`, condition.status, ["False", "True", "Unknown"]);
    yield* present(`${at}.lastTransitionTime`, condition.lastTransitionTime);
    yield* requiredName(`${at}.reason`, condition.reason, conditionReason);
  }
  for (const count of BUDGET_COUNTS) yield* nonNegative(`status.${count}`, status[count]);
}

export const disruptionBudgetBehaviour: Behaviour<PodDisruptionBudget> = {
  subresources: { status: statusPart(validateBudgetStatus) },
  nameSyntax: pathSegment,
  allowsAnyFinalizer: true,
  raisesGeneration: specChanged,
  updateNeedsResourceVersion: true,

  *validate({ spec }) {
    if (spec.minAvailable !== undefined && spec.maxUnavailable !== undefined) {
      yield invalid(
        "spec",
        goForm(spec, "policy.v1.PodDisruptionBudgetSpec"),
        "minAvailable and maxUnavailable cannot be both set",
      );
    }
    for (const field of ["minAvailable", "maxUnavailable"] as const) {
      yield* validateIntOrPercent(`spec.${field}`, spec[field]);
      yield* atMostAll(`spec.${field}`, spec[field]);
    }
    yield* validateLabelSelector(spec.selector, "spec.selector");
    yield* oneOf("spec.unhealthyPodEvictionPolicy", spec.unhealthyPodEvictionPolicy, [
      "AlwaysAllow",
      "IfHealthyBudget",
    ]);
  },
};
