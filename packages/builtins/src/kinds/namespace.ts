import { statusPart } from "@orrery/apiserver";
import { dnsLabel, type FieldErrors, invalid, isDeleting, qualifiedName } from "@orrery/model";
import type { Namespace } from "../generated/types.ts";
import { validateFinalizerNames, validateName } from "../validation/basics.ts";
import type { Behaviour } from "./behaviour.ts";

/** In `spec.finalizers`, until the namespace controller has emptied the namespace. */
export const NAMESPACE_FINALIZER = "kubernetes";

function* validatePhase(namespace: Namespace): FieldErrors {
  const [wanted, when] = isDeleting(namespace) ? ["Terminating", "not empty"] : ["Active", "empty"];
  const { phase } = namespace.status;
  if (phase !== wanted)
    yield invalid("status.Phase", phase, `may only be '${wanted}' if \`deletionTimestamp\` is ${when}`);
}

export const namespaceBehaviour: Behaviour<Namespace> = {
  subresources: {
    status: statusPart(validatePhase),
    finalize: { type: "part", prepare: (namespace, old) => ({ ...namespace, status: old.status }) },
  },
  nameSyntax: dnsLabel,
  returnsDeleted: true,
  selectableFields: ({ status }) => ({ "status.phase": status.phase ?? "" }),

  prepare(namespace, old) {
    const finalizers = old
      ? old.spec.finalizers
      : [...new Set([...(namespace.spec.finalizers ?? []), NAMESPACE_FINALIZER])];
    return { ...namespace, spec: { finalizers } };
  },

  *validate({ spec: { finalizers = [] } }) {
    for (const name of finalizers) {
      yield* validateName("spec.finalizers", name, qualifiedName);
      for (const error of validateFinalizerNames("", [name])) yield { ...error, field: "spec.finalizers" };
    }
  },

  terminate: (namespace) => ({ ...namespace, status: { ...namespace.status, phase: "Terminating" } }),
  isHeld: ({ spec }) => spec.finalizers !== undefined,
};
