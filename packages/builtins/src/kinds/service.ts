import { validateLabels } from "@orrery/apiserver";
import {
  dns1035Label,
  dnsSubdomain,
  duplicate,
  type FieldErrors,
  forbidden,
  invalid,
  oneOf,
  required,
} from "@orrery/model";
import type { Service, ServiceSpec } from "../generated/types.ts";
import {
  itemsAt,
  PROTOCOLS,
  requiredName,
  uniqueLabel,
  validatePort,
  validatePortNumber,
} from "../validation/basics.ts";
import type { Behaviour } from "./behaviour.ts";
import { hasNodePorts, withAddresses } from "./service-addresses.ts";

const isIPv4 = (text: string): boolean =>
  /^\d{1,3}(\.\d{1,3}){3}$/.test(text) && text.split(".").every((part) => Number(part) < 256);

function* validateType({ type, clusterIP, clusterIPs, externalName }: ServiceSpec): FieldErrors {
  if (type === "ExternalName") {
    if (clusterIP || clusterIPs) yield forbidden("spec.clusterIPs", "may not be set for ExternalName services");
    yield* requiredName("spec.externalName", externalName?.replace(/\.$/, ""), dnsSubdomain);
  } else if (clusterIP === "None" && (type === "NodePort" || type === "LoadBalancer")) {
    yield invalid("spec.clusterIPs[0]", clusterIP, `may not be set to 'None' for ${type} services`);
  }
}

function* validatePorts({ ports = [] }: ServiceSpec): FieldErrors {
  const names = new Set<string>();
  for (const [{ name, port, protocol, targetPort }, at] of itemsAt("spec.ports", ports)) {
    if (name || ports.length > 1) yield* uniqueLabel(`${at}.name`, name, names);
    yield* validatePortNumber(`${at}.port`, port);
    yield* oneOf(`${at}.protocol`, protocol, PROTOCOLS);
    yield* validatePort(`${at}.targetPort`, targetPort);
  }
}

function* validatePortUse({ type, ports }: ServiceSpec): FieldErrors {
  const items = itemsAt("spec.ports", ports);
  const taken = new Set<string>();
  const isRepeated = (claim: string) => taken.size === taken.add(claim).size;
  for (const [{ nodePort, protocol }, at] of items) {
    if (nodePort && type === "ClusterIP")
      yield forbidden(`${at}.nodePort`, "may not be used when `type` is 'ClusterIP'");
    if (nodePort && isRepeated(`node ${protocol} ${nodePort}`)) yield duplicate(`${at}.nodePort`, nodePort);
  }
  for (const [{ port, protocol }, at] of items) {
    const shown = { Name: "", Protocol: protocol, AppProtocol: null, Port: port, TargetPort: 0, NodePort: 0 };
    if (isRepeated(`${protocol} ${port}`)) yield duplicate(at, shown);
  }
}

function* validateTrafficPolicies(spec: ServiceSpec): FieldErrors {
  const { externalTrafficPolicy: policy } = spec;
  if (hasNodePorts(spec) || spec.externalIPs) yield* oneOf("spec.externalTrafficPolicy", policy, ["Cluster", "Local"]);
  else if (policy)
    yield invalid("spec.externalTrafficPolicy", policy, "may only be set for externally-accessible services");
  yield* oneOf("spec.internalTrafficPolicy", spec.internalTrafficPolicy, ["Cluster", "Local"]);
}

export const serviceBehaviour: Behaviour<Service> = {
  nameSyntax: dns1035Label,
  createsOnUpdate: true,
  returnsDeleted: true,
  selectableFields: ({ spec }) => ({ "spec.clusterIP": spec.clusterIP ?? "", "spec.type": spec.type }),

  prepare: (service, old, { read }) => withAddresses(service, old, read),

  *validate({ spec }, old) {
    const { type, clusterIP, clusterIPs } = spec;
    if (old?.spec.clusterIP && type !== "ExternalName" && clusterIPs?.[0] !== old.spec.clusterIP) {
      yield invalid("spec.clusterIPs[0]", clusterIPs, "may not change once set");
    }
    if (!spec.ports && clusterIP !== "None" && type !== "ExternalName") yield required("spec.ports");
    yield* validateType(spec);
    yield* validatePorts(spec);
    yield* validateLabels(spec.selector, "spec.selector");
    yield* oneOf("spec.sessionAffinity", spec.sessionAffinity, ["ClientIP", "None"]);
    if (type !== "ExternalName" && clusterIP && clusterIP !== "None" && !isIPv4(clusterIP)) {
      yield invalid("spec.clusterIPs[0]", clusterIP, "must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)");
    }
    yield* oneOf("spec.type", type, ["ClusterIP", "ExternalName", "LoadBalancer", "NodePort"]);
    yield* validatePortUse(spec);
    yield* validateTrafficPolicies(spec);
  },
};
