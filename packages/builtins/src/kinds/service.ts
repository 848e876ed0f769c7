import { statusPart, validateLabels } from "@orrery/apiserver";
import {
  dns1035Label,
  dnsSubdomain,
  duplicate,
  type FieldErrors,
  forbidden,
  invalid,
  oneOf,
  qualifiedName,
  required,
} from "@orrery/model";
import type { Service, ServiceSpec } from "../generated/types.ts";
import { validateNetwork, validateReachableIP } from "../validation/addresses.ts";
import {
  isRepeat,
  itemsAt,
  PROTOCOLS,
  requiredName,
  uniqueLabel,
  validateName,
  validatePort,
  validatePortNumber,
} from "../validation/basics.ts";
import { BALANCER_POINTS, validateBalancerPoints } from "../validation/load-balancer.ts";
import type { Behaviour } from "./behaviour.ts";
import { hasHealthCheck, hasNodePorts, withAddresses } from "./service-addresses.ts";

const MAX_AFFINITY_SECONDS = 86_400;

function* validateType(spec: ServiceSpec): FieldErrors {
  const { type, clusterIP, clusterIPs, externalName } = spec;
  if (type === "ExternalName") {
    if (clusterIP || clusterIPs) yield forbidden("spec.clusterIPs", "may not be set for ExternalName services");
    for (const field of ["ipFamilies", "ipFamilyPolicy"] as const)
      if (spec[field]) yield forbidden(`spec.${field}`, "may not be set for ExternalName services");
    yield* requiredName("spec.externalName", externalName?.replace(/\.$/, ""), dnsSubdomain);
  } else if (clusterIP === "None" && (type === "NodePort" || type === "LoadBalancer")) {
    yield invalid("spec.clusterIPs[0]", clusterIP, `may not be set to 'None' for ${type} services`);
  }
}

function* validatePorts({ ports = [] }: ServiceSpec): FieldErrors {
  const names = new Set<string>();
  for (const [{ name, port, protocol, targetPort, appProtocol }, at] of itemsAt("spec.ports", ports)) {
    if (name || ports.length > 1) yield* uniqueLabel(`${at}.name`, name, names);
    yield* validatePortNumber(`${at}.port`, port);
    yield* oneOf(`${at}.protocol`, protocol, PROTOCOLS);
    yield* validatePort(`${at}.targetPort`, targetPort);
    yield* validateName(`${at}.appProtocol`, appProtocol, qualifiedName);
  }
}

function* validatePortUse({ type, ports }: ServiceSpec): FieldErrors {
  const items = itemsAt("spec.ports", ports);
  const taken = new Set<string>();
  for (const [{ nodePort, protocol }, at] of items) {
    if (nodePort && type === "ClusterIP")
      yield forbidden(`${at}.nodePort`, "may not be used when `type` is 'ClusterIP'");
    if (nodePort && isRepeat(taken, `node ${protocol} ${nodePort}`)) yield duplicate(`${at}.nodePort`, nodePort);
  }
  for (const [{ port, protocol }, at] of items) {
    const shown = { Name: "", Protocol: protocol, AppProtocol: null, Port: port, TargetPort: 0, NodePort: 0 };
    if (isRepeat(taken, `${protocol} ${port}`)) yield duplicate(at, shown);
  }
}

function* validateTrafficPolicies(spec: ServiceSpec): FieldErrors {
  const { externalTrafficPolicy: policy } = spec;
  if (hasNodePorts(spec) || spec.externalIPs) yield* oneOf("spec.externalTrafficPolicy", policy, ["Cluster", "Local"]);
  else if (policy)
    yield invalid("spec.externalTrafficPolicy", policy, "may only be set for externally-accessible services");
  if (spec.healthCheckNodePort && !hasHealthCheck(spec)) {
    yield invalid(
      "spec.healthCheckNodePort",
      spec.healthCheckNodePort,
      "may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local'",
    );
  }
  yield* oneOf("spec.internalTrafficPolicy", spec.internalTrafficPolicy, ["Cluster", "Local"]);
  yield* oneOf("spec.trafficDistribution", spec.trafficDistribution, [
    "PreferClose",
    "PreferSameZone",
    "PreferSameNode",
  ]);
}

function* validateLoadBalancer(spec: ServiceSpec): FieldErrors {
  const onlyForBalancers = (field: string, value: unknown) =>
    value === undefined || spec.type === "LoadBalancer"
      ? []
      : [forbidden(`spec.${field}`, "may only be used when `type` is 'LoadBalancer'")];
  yield* onlyForBalancers("LoadBalancerSourceRanges", spec.loadBalancerSourceRanges);
  for (const [range, at] of itemsAt("spec.LoadBalancerSourceRanges", spec.loadBalancerSourceRanges))
    yield* validateNetwork(at, range.trim());
  yield* onlyForBalancers("allocateLoadBalancerNodePorts", spec.allocateLoadBalancerNodePorts);
  yield* onlyForBalancers("loadBalancerClass", spec.loadBalancerClass);
  if (spec.type === "LoadBalancer")
    yield* validateName("spec.loadBalancerClass", spec.loadBalancerClass, qualifiedName);
}

function* validateStatus({ spec, status }: Service): FieldErrors {
  const points = status.loadBalancer.ingress;
  if (points && spec.type !== "LoadBalancer")
    return yield forbidden(BALANCER_POINTS, "may only be used when `spec.type` is 'LoadBalancer'");
  yield* validateBalancerPoints(points);
  for (const [{ ip, ipMode }, at] of itemsAt(BALANCER_POINTS, points)) {
    if (!ip && ipMode !== undefined) yield forbidden(`${at}.ipMode`, "may not be specified when `ip` is not set");
    else yield* oneOf(`${at}.ipMode`, ipMode, ["Proxy", "VIP"]);
  }
}

/** A Service that stops being a LoadBalancer loses the addresses of its balancer. */
const withoutIdleBalancer = (service: Service): Service =>
  service.spec.type === "LoadBalancer" || !service.status?.loadBalancer.ingress
    ? service
    : { ...service, status: { ...service.status, loadBalancer: {} } };

function* ignoredFields({ spec }: Service): Iterable<string> {
  if (spec.clusterIP === "None") {
    if (spec.loadBalancerIP) yield "spec.loadBalancerIP is ignored for headless services";
    if (spec.externalIPs) yield "spec.externalIPs is ignored for headless services";
    if (spec.sessionAffinity !== "None") yield "spec.SessionAffinity is ignored for headless services";
  }
  if (spec.type === "ExternalName" && spec.externalIPs)
    yield 'spec.externalIPs is ignored when spec.type is "ExternalName"';
  if (spec.type !== "ExternalName" && spec.externalName)
    yield 'spec.externalName is ignored when spec.type is not "ExternalName"';
}

export const serviceBehaviour: Behaviour<Service> = {
  subresources: { status: statusPart(validateStatus) },
  warnings: ignoredFields,
  nameSyntax: dns1035Label,
  createsOnUpdate: true,
  returnsDeleted: true,
  selectableFields: ({ spec }) => ({ "spec.clusterIP": spec.clusterIP ?? "", "spec.type": spec.type }),

  prepare: (service, old, { read }) => withAddresses(withoutIdleBalancer(service), old, read),

  *validate({ spec }, old) {
    const { type, clusterIP, clusterIPs } = spec;
    if (old?.spec.clusterIP && type !== "ExternalName" && clusterIPs?.[0] !== old.spec.clusterIP) {
      yield invalid("spec.clusterIPs[0]", clusterIPs, "may not change once set");
    }
    if (type === "LoadBalancer" && old?.spec.type === type && spec.loadBalancerClass !== old.spec.loadBalancerClass) {
      yield invalid("spec.loadBalancerClass", spec.loadBalancerClass, "may not change once set");
    }
    if (!spec.ports && clusterIP !== "None" && type !== "ExternalName") yield required("spec.ports");
    yield* validateType(spec);
    yield* validatePorts(spec);
    yield* validateLabels(spec.selector, "spec.selector");
    yield* oneOf("spec.sessionAffinity", spec.sessionAffinity, ["ClientIP", "None"]);
    const seconds = spec.sessionAffinityConfig?.clientIP?.timeoutSeconds ?? 1;
    if (seconds <= 0 || seconds > MAX_AFFINITY_SECONDS) {
      yield invalid(
        "spec.sessionAffinityConfig.clientIP.timeoutSeconds",
        seconds,
        `must be greater than 0 and less than ${MAX_AFFINITY_SECONDS}`,
      );
    }
    for (const [address, at] of itemsAt("spec.externalIPs", spec.externalIPs)) yield* validateReachableIP(at, address);
    yield* oneOf("spec.type", type, ["ClusterIP", "ExternalName", "LoadBalancer", "NodePort"]);
    yield* validatePortUse(spec);
    yield* validateLoadBalancer(spec);
    yield* validateTrafficPolicies(spec);
  },
};
