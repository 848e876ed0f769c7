import { statusPart } from "@orrery/apiserver";
import {
  dns1035Label,
  dnsSubdomain,
  type FieldErrors,
  invalid,
  invalidIf,
  oneOf,
  pathSegment,
  required,
  type Syntax,
} from "@orrery/model";
import type { HTTPIngressPath, Ingress, IngressBackend, IngressClass } from "../generated/types.ts";
import { isIP } from "../validation/addresses.ts";
import {
  immutable,
  itemsAt,
  optionalName,
  present,
  requiredName,
  specChanged,
  validateDomainPath,
  validateName,
  validatePort,
} from "../validation/basics.ts";
import { validateBalancerPoints } from "../validation/load-balancer.ts";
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
  } else if (resource) {
    yield* validateName(`${path}.resource.apiGroup`, resource.apiGroup ?? undefined, dnsSubdomain);
    yield* requiredName(`${path}.resource.kind`, resource.kind, pathSegment);
    yield* requiredName(`${path}.resource.name`, resource.name, pathSegment);
  } else yield invalid(path, "", "resource or service backend is required");
}

const CLASS_ANNOTATION = "kubernetes.io/ingress.class";

const WILDCARD_RULE = [
  "a wildcard DNS-1123 subdomain must start with '*.', followed by a valid DNS subdomain, which must consist of lower",
  "case alphanumeric characters, '-' or '.' and end with an alphanumeric character (e.g. '*.example.com', regex used",
  String.raw`for validation is '\*\.[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')`,
].join(" ");

const hostName: Syntax = (host) => {
  if (!host.includes("*")) return dnsSubdomain(host);
  return host.startsWith("*.") && dnsSubdomain(host.slice(2)).length === 0 ? [] : [WILDCARD_RULE];
};

function* validateRoute({ path = "", pathType, backend }: HTTPIngressPath, at: string): FieldErrors {
  if (typeof pathType !== "string") {
    yield required(`${at}.pathType`, "pathType must be specified");
    return;
  }
  yield* oneOf(`${at}.pathType`, pathType, ["Exact", "ImplementationSpecific", "Prefix"]);
  const isLiteral = pathType === "Exact" || pathType === "Prefix";
  const needsPath = isLiteral || (pathType === "ImplementationSpecific" && path !== "");
  if (needsPath && !path.startsWith("/")) yield invalid(`${at}.path`, path, "must be an absolute path");
  if (isLiteral) {
    const inside = ["//", "/./", "/../", "%2f", "%2F"].filter((part) => path.includes(part));
    const atEnd = ["/..", "/."].filter((part) => path.endsWith(part));
    yield* invalidIf(`${at}.path`, path, [
      ...inside.map((part) => `must not contain '${part}'`),
      ...atEnd.map((part) => `cannot end with '${part}'`),
    ]);
  }
  yield* validateBackend(backend, `${at}.backend`);
}

export const ingressBehaviour: Behaviour<Ingress> = {
  subresources: { status: statusPart(({ status }) => validateBalancerPoints(status.loadBalancer.ingress)) },
  raisesGeneration: specChanged,

  *warnings({ metadata, spec }, old) {
    if (old || spec.ingressClassName || metadata.annotations?.[CLASS_ANNOTATION] === undefined) return;
    yield `annotation "${CLASS_ANNOTATION}" is deprecated, please use 'spec.ingressClassName' instead`;
  },

  *validate({ metadata, spec: { defaultBackend, rules, tls, ingressClassName } }, old) {
    if (!defaultBackend && !rules) yield invalid("spec", null, "either `defaultBackend` or `rules` must be specified");
    if (defaultBackend) yield* validateBackend(defaultBackend, "spec.defaultBackend");
    for (const [{ host = "", http }, path] of itemsAt("spec.rules", rules)) {
      if (isIP(host)) yield invalid(`${path}.host`, host, "must be a DNS name, not an IP address");
      yield* optionalName(`${path}.host`, host, hostName);
      if (http) yield* present(`${path}.http.paths`, http.paths);
      for (const [route, at] of itemsAt(`${path}.http.paths`, http?.paths)) yield* validateRoute(route, at);
    }
    for (const [{ hosts, secretName }, path] of itemsAt("spec.tls", tls)) {
      for (const [host, at] of itemsAt(`${path}.hosts`, hosts)) yield* validateName(at, host, hostName);
      yield* optionalName(`${path}.secretName`, secretName, dnsSubdomain);
    }
    yield* validateName("spec.ingressClassName", ingressClassName, dnsSubdomain);
    const annotated = metadata.annotations?.[CLASS_ANNOTATION];
    if (!old && annotated && ingressClassName && annotated !== ingressClassName) {
      yield invalid(
        `annotations.${CLASS_ANNOTATION}`,
        annotated,
        "must match `ingressClassName` when both are specified",
      );
    }
  },
};

export const ingressClassBehaviour: Behaviour<IngressClass> = {
  raisesGeneration: specChanged,

  *validate({ spec: { controller } }, old) {
    if (old) yield* immutable("spec.controller", controller, old.spec.controller, "string");
    yield* validateDomainPath("spec.controller", controller);
  },
};
