import { statusPart } from "@orrery/apiserver";
import { dnsLabel, type FieldError, type FieldErrors, invalid, isDeleting, qualifiedName } from "@orrery/model";
import type { Namespace } from "../generated/types.ts";
import { itemsAt, validateFinalizerNames, validateName } from "../validation/basics.ts";
import type { Behaviour } from "./behaviour.ts";

/** In `spec.finalizers`, until the namespace controller has emptied the namespace. */
export const NAMESPACE_FINALIZER = "kubernetes";

function* validatePhase(namespace: Namespace): FieldErrors {
  const [wanted, when] = isDeleting(namespace) ? ["Terminating", "not empty"] : ["Active", "empty"];
  const { phase } = namespace.status;
  if (phase !== wanted)
    yield invalid("status.Phase", phase, `may only be '${wanted}' if \`deletionTimestamp\` is ${when}`);
}

function finalizerFaults(field: string, name: string): FieldError[] {
  return [...validateName(field, name, qualifiedName), ...validateFinalizerNames(field, [name])].map((fault) => ({
    ...fault,
    field,
  }));
}

export const namespaceBehaviour: Behaviour<Namespace> = {
  subresources: {
    status: statusPart(validatePhase),
    finalize: {
      type: "part",
      verbs: ["update"],
      prepare: (namespace, old) => ({ ...namespace, status: old.status }),
      validate: ({ spec }) =>
        itemsAt("spec.finalizers", spec.finalizers).flatMap(([name, at]) => finalizerFaults(at, name)),
    },
  },
  nameSyntax: dnsLabel,
  returnsDeleted: true,
  selectableFields: ({ status }) => ({ "status.phase": status.phase ?? "" }),

  prepare(namespace, old) {
    if (old) return { ...namespace, spec: old.spec };
    const { finalizers = [] } = namespace.spec;
    if (finalizers.includes(NAMESPACE_FINALIZER)) return namespace;
    return { ...namespace, spec: { finalizers: [...finalizers, NAMESPACE_FINALIZER] } };
  },

  validate: ({ spec: { finalizers = [] } }) => finalizers.flatMap((name) => finalizerFaults("spec.finalizers", name)),

  terminate: (namespace) => ({ ...namespace, status: { ...namespace.status, phase: "Terminating" } }),
  isHeld: ({ spec }) => spec.finalizers !== undefined,
};
