import { forbidden } from "@orrery/model";
import type { PriorityClass } from "../generated/types.ts";
import { immutable, requiredOneOf } from "../validation/basics.ts";
import { PREEMPTION_POLICIES } from "../validation/pod-spec.ts";
import type { Behaviour } from "./behaviour.ts";

const HIGHEST_USER_PRIORITY = 1_000_000_000;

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
