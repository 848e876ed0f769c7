// Kinds with a rule or two each.
import { validateLabelSelector } from "@orrery/apiserver";
import { equal, forbidden, invalid, nonNegative } from "@orrery/model";
import type { Lease, PodDisruptionBudget, PodTemplate, PriorityClass } from "../generated/types.ts";
import { atMostAll, validateIntOrPercent } from "../int-or-percent.ts";
import { specChanged } from "../validation/basics.ts";
import { validateTemplate } from "../validation/pod-spec.ts";
import type { Behaviour } from "./behaviour.ts";

const HIGHEST_USER_PRIORITY = 1_000_000_000;

export const leaseBehaviour: Behaviour<Lease> = {
  createsOnUpdate: true,
  updateNeedsResourceVersion: true,

  *validate({ spec: { leaseDurationSeconds: seconds = 1, leaseTransitions } }) {
    if (seconds <= 0) yield invalid("spec.leaseDurationSeconds", seconds, "must be greater than 0");
    yield* nonNegative("spec.leaseTransitions", leaseTransitions);
  },
};

export const podTemplateBehaviour: Behaviour<PodTemplate> = {
  returnsDeleted: true,
  raisesGeneration: ({ template }, old) => !equal(template, old.template),
  validate: ({ template }) => validateTemplate(template, "template"),
};

export const disruptionBudgetBehaviour: Behaviour<PodDisruptionBudget> = {
  raisesGeneration: specChanged,
  updateNeedsResourceVersion: true,

  *validate({ spec }) {
    if (spec.minAvailable !== undefined && spec.maxUnavailable !== undefined) {
      yield invalid("spec", spec, "minAvailable and maxUnavailable cannot be both set");
    }
    for (const field of ["minAvailable", "maxUnavailable"] as const) {
      yield* validateIntOrPercent(`spec.${field}`, spec[field]);
      yield* atMostAll(`spec.${field}`, spec[field]);
    }
    yield* validateLabelSelector(spec.selector, "spec.selector");
  },
};

export const priorityClassBehaviour: Behaviour<PriorityClass> = {
  raisesGeneration: () => false,

  *validate({ metadata, value }, old) {
    if (old && value !== old.value) yield forbidden("value", "may not be changed in an update.");
    if (value > HIGHEST_USER_PRIORITY && !metadata.name?.startsWith("system-")) {
      yield forbidden("value", `maximum allowed value of a user defined priority is ${HIGHEST_USER_PRIORITY}`);
    }
  },
};
