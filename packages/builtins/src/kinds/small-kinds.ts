// Kinds with a rule or two each.
import { dnsLabel, equal, invalid, nonNegative, required } from "@orrery/model";
import type { Lease, PodTemplate, RuntimeClass, ServiceAccount } from "../generated/types.ts";
import type { ControllerRevision } from "../kinds.ts";
import { immutable, validateName } from "../validation/basics.ts";
import { validateTemplate } from "../validation/pod-spec.ts";
import { podWarnings } from "../validation/pod-warnings.ts";
import type { Behaviour } from "./behaviour.ts";
import { token } from "./authentication.ts";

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

export const revisionBehaviour: Behaviour<ControllerRevision> = {
  *validate({ data, revision }, old) {
    if (!data) yield required("data", "data is mandatory");
    yield* nonNegative("revision", revision);
    if (old) yield* immutable("data", data, old.data);
  },
};
