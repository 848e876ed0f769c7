import { dnsLabel } from "@orrery/model";
import type { Namespace } from "../generated/types.ts";
import type { Behaviour } from "./behaviour.ts";

/** In `spec.finalizers`, until the namespace controller has emptied the namespace. */
export const NAMESPACE_FINALIZER = "kubernetes";

export const namespaceBehaviour: Behaviour<Namespace> = {
  subresources: { finalize: { type: "part", prepare: (namespace, old) => ({ ...namespace, status: old.status }) } },
  nameSyntax: dnsLabel,
  returnsDeleted: true,
  selectableFields: ({ status }) => ({ "status.phase": status.phase ?? "" }),

  prepare(namespace, old) {
    const finalizers = old
      ? old.spec.finalizers
      : [...new Set([...(namespace.spec.finalizers ?? []), NAMESPACE_FINALIZER])];
    return { ...namespace, spec: { finalizers } };
  },

  terminate: (namespace) => ({ ...namespace, status: { ...namespace.status, phase: "Terminating" } }),
  isHeld: ({ spec }) => spec.finalizers !== undefined,
};
