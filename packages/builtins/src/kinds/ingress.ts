import { dns1035Label, dnsSubdomain, type FieldErrors, invalid, oneOf, required } from "@orrery/model";
import type { Ingress, IngressBackend } from "../generated/types.ts";
import { itemsAt, optionalName, present, requiredName, specChanged, validatePort } from "../validation/basics.ts";
import type { Behaviour } from "./behaviour.ts";

function* validateBackend({ service, resource }: IngressBackend, path: string): FieldErrors {
  if (service && resource) yield invalid(path, "", "cannot set both resource and service backends");
  else if (service) {
    const { name, number } = service.port;
    yield* requiredName(`${path}.service.name`, service.name, dns1035Label);
    if (name && number) yield invalid(path, "", "cannot set both port name & port number");
    else if (name) yield* validatePort(`${path}.service.port.name`, name);
    else if (number) yield* validatePort(`${path}.service.port.number`, number);
    else yield required(path, "port name or number is required");
  } else if (!resource) yield invalid(path, "", "resource or service backend is required");
}

export const ingressBehaviour: Behaviour<Ingress> = {
  raisesGeneration: specChanged,

  *validate({ spec: { defaultBackend, rules } }) {
    if (!defaultBackend && !rules) yield invalid("spec", null, "either `defaultBackend` or `rules` must be specified");
    if (defaultBackend) yield* validateBackend(defaultBackend, "spec.defaultBackend");
    for (const [{ host, http }, rulePath] of itemsAt("spec.rules", rules)) {
      yield* optionalName(`${rulePath}.host`, host, (name) => dnsSubdomain(name.replace(/^\*\./, "")));
      if (http) yield* present(`${rulePath}.http.paths`, http.paths);
      for (const [{ path = "", pathType, backend }, at] of itemsAt(`${rulePath}.http.paths`, http?.paths)) {
        if (!pathType) {
          yield required(`${at}.pathType`, "pathType must be specified");
          continue;
        }
        yield* oneOf(`${at}.pathType`, pathType, ["Exact", "ImplementationSpecific", "Prefix"]);
        const needsPath =
          pathType === "Exact" || pathType === "Prefix" || (pathType === "ImplementationSpecific" && path !== "");
        if (needsPath && !path.startsWith("/")) yield invalid(`${at}.path`, path, "must be an absolute path");
        yield* validateBackend(backend, `${at}.backend`);
      }
    }
  },
};
