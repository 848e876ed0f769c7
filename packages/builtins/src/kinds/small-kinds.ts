// Kinds with a rule or two each.
import { statusPart, validateLabelSelector } from "@orrery/apiserver";
import {
  dnsLabel,
  equal,
  type FieldErrors,
  forbidden,
  invalid,
  type KubeObject,
  nonNegative,
  oneOf,
  pathSegment,
  qualifiedName,
  required,
} from "@orrery/model";
import type {
  Lease,
  PodDisruptionBudget,
  PodTemplate,
  PriorityClass,
  RuntimeClass,
  ServiceAccount,
} from "../generated/types.ts";
import { atMostAll, validateIntOrPercent } from "../int-or-percent.ts";
import { immutable, itemsAt, present, requiredOneOf, specChanged, validateName } from "../validation/basics.ts";
import { goForm } from "../validation/go-form.ts";
import { PREEMPTION_POLICIES, validateTemplate } from "../validation/pod-spec.ts";
import { podWarnings } from "../validation/pod-warnings.ts";
import type { Behaviour } from "./behaviour.ts";
import { token } from "./authentication.ts";

const HIGHEST_USER_PRIORITY = 1_000_000_000;

export const leaseBehaviour: Behaviour<Lease> = {
  createsOnUpdate: true,
  allowsAnyFinalizer: true,
  updateNeedsResourceVersion: true,

  *validate({ spec: { leaseDurationSeconds: seconds = 1, leaseTransitions } }) {
    if (seconds <= 0) yield invalid("spec.leaseDurationSeconds", seconds, "must be greater than 0");
    yield* nonNegative("spec.leaseTransitions", leaseTransitions);
  },
};

export const podTemplateBehaviour: Behaviour<PodTemplate> = {
  returnsDeleted: true,
  raisesGeneration: ({ template }, old) => !equal(template, old.template),
  warnings: ({ template }) => podWarnings(template, "template."),
  validate: ({ template }) => validateTemplate(template, "template"),
};

const BUDGET_COUNTS = ["disruptionsAllowed", "currentHealthy", "desiredHealthy", "expectedPods"] as const;

function* validateBudgetStatus({ status }: PodDisruptionBudget): FieldErrors {
  for (const [condition, at] of itemsAt("status.conditions", status.conditions)) {
    yield* validateName(`${at}.type`, condition.type, qualifiedName);
    yield* oneOf(`${at}.status`, condition.status, ["False", "True", "Unknown"]);
    yield* present(`${at}.lastTransitionTime`, condition.lastTransitionTime);
    yield* present(`${at}.reason`, condition.reason);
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

export const priorityClassBehaviour: Behaviour<PriorityClass> = {
  raisesGeneration: () => false,

  *validate({ metadata: { name = "" }, value, preemptionPolicy }, old) {
    if (old) {
      if (value !== old.value) yield forbidden("value", "may not be changed in an update.");
      yield* immutable("preemptionPolicy", preemptionPolicy, old.preemptionPolicy);
      return;
    }
    if (!name.startsWith("system-")) {
      if (value > HIGHEST_USER_PRIORITY)
        yield forbidden("value", `maximum allowed value of a user defined priority is ${HIGHEST_USER_PRIORITY}`);
    } else if (name !== "system-cluster-critical" && name !== "system-node-critical") {
      const reserved = "priority class names with 'system-' prefix are reserved for system use only";
      yield forbidden("metadata.name", `${reserved}. error: ${name} is not a known system priority class`);
    }
    yield* requiredOneOf("preemptionPolicy", preemptionPolicy, PREEMPTION_POLICIES);
  },
};

export const serviceAccountBehaviour: Behaviour<ServiceAccount> = {
  subresources: { token },
  returnsDeleted: true,
  prepare: (account) =>
    account.secrets ? { ...account, secrets: account.secrets.map(({ name }) => ({ name })) } : account,
};

export const runtimeClassBehaviour: Behaviour<RuntimeClass> = {
  createsOnUpdate: true,
  updateNeedsResourceVersion: true,
  allowsAnyFinalizer: true,

  *validate({ handler }, old) {
    yield* validateName("handler", handler, dnsLabel);
    if (old) yield* immutable("handler", handler, old.handler);
  },
};

export const revisionBehaviour: Behaviour<KubeObject & { readonly data: unknown; readonly revision: number }> = {
  *validate({ data, revision }, old) {
    if (!data) yield required("data", "data is mandatory");
    yield* nonNegative("revision", revision);
    if (old) yield* immutable("data", data, old.data);
  },
};
