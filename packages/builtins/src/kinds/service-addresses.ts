// Which cluster IPs and node ports are taken is read off the stored Services, so there is no second record to keep.
import { ApiError, equal, type FieldError, type Index, invalid, type Reader } from "@orrery/model";
import type { ServicePort, ServiceSpec } from "../generated/types.ts";
import { Service } from "../kinds.ts";

const NODE_PORTS = { first: 30_000, last: 32_767 };
const SERVICE_RANGE = "10.96.0.0/16";

/** The low end of each range is left to those who choose their own. */
const FREE_NODE_PORTS = Array.of(30_086, NODE_PORTS.last);
const FREE_HOSTS = Array.of(257, 65_534);

const byAddress: Index<Service> = ({ spec }) =>
  [spec.clusterIP, spec.healthCheckNodePort, ...(spec.ports?.map((port) => port.nodePort) ?? [])]
    .filter((address) => address !== undefined && address !== "None")
    .map(String);

export const hasNodePorts = ({ type }: ServiceSpec): boolean => type === "NodePort" || type === "LoadBalancer";

const hasHealthCheck = (spec: ServiceSpec): boolean =>
  spec.type === "LoadBalancer" && spec.externalTrafficPolicy === "Local";

class Allocator {
  readonly #given = new Set<string>();

  constructor(
    readonly service: Service,
    readonly read: Reader,
  ) {}

  clusterIP(wanted: string | undefined): string {
    if (wanted === undefined) return this.#pick(FREE_HOSTS, (host) => `10.96.${host >> 8}.${host & 255}`);
    if (!/^\d+\.\d+\.\d+\.\d+$/.test(wanted)) return wanted;
    const refuse = (why: string) =>
      this.#refusal(invalid("spec.clusterIPs", [wanted], `failed to allocate IP ${wanted}: ${why}`));
    if (!wanted.startsWith("10.96.")) throw refuse("the provided network does not match the current range");
    if (this.#isTaken(wanted)) throw refuse("provided IP is already allocated");
    return wanted;
  }

  nodePort(wanted: number | undefined, path: string): number {
    if (wanted === undefined) return Number(this.#pick(FREE_NODE_PORTS, String));
    const { first, last } = NODE_PORTS;
    if (wanted < first || wanted > last) {
      throw this.#refusal(
        invalid(path, wanted, `provided port is not in the valid range. The range of valid ports is ${first}-${last}`),
      );
    }
    if (this.#isTaken(String(wanted))) throw this.#refusal(invalid(path, wanted, "provided port is already allocated"));
    return wanted;
  }

  /** Starts at a place that the uid decides, so that addresses look scattered, as real ones do. */
  #pick([first = 0, last = 0]: readonly number[], show: (place: number) => string): string {
    const size = last - first + 1;
    const start = Number.parseInt(this.service.metadata.uid.slice(0, 8), 16);
    const asked = byAddress(this.service);
    for (let step = 0; step < size; step++) {
      const address = show(first + ((start + step) % size));
      if (this.#given.has(address) || asked.includes(address) || this.#isTaken(address)) continue;
      this.#given.add(address);
      return address;
    }
    throw ApiError.unclassified(
      `Internal error occurred: failed to allocate an address: range is full (${SERVICE_RANGE})`,
    );
  }

  #isTaken(address: string): boolean {
    const { name, namespace } = this.service.metadata;
    const holders = this.read.lookup(Service, byAddress, address);
    return holders.some(
      ({ metadata }) =>
        metadata.uid !== this.service.metadata.uid || metadata.name !== name || metadata.namespace !== namespace,
    );
  }

  #refusal(error: FieldError): ApiError {
    return ApiError.invalid(Service, this.service.metadata.name ?? "", [error]);
  }
}

/** An update need not repeat what was allocated, and gives back what its new type has no use for. */
function carriedOver(spec: ServiceSpec, old: ServiceSpec): ServiceSpec {
  const unlessUnchanged = <Key extends keyof ServiceSpec>(key: Key, isNeeded: boolean) =>
    isNeeded ? (spec[key] ?? old[key]) : equal(spec[key], old[key]) ? undefined : spec[key];
  const oldPort = (port: ServicePort) => old.ports?.find(({ name }) => name === port.name)?.nodePort;
  const nodePort = (port: ServicePort) => {
    if (!hasNodePorts(spec))
      return old.ports?.some((before) => before.nodePort === port.nodePort) ? undefined : port.nodePort;
    return port.nodePort ?? (spec.ports?.some((other) => other.nodePort === oldPort(port)) ? undefined : oldPort(port));
  };
  const hasIP = spec.type !== "ExternalName";
  const movesIP =
    spec.clusterIP !== undefined && spec.clusterIP !== old.clusterIP && equal(spec.clusterIPs, old.clusterIPs);
  return {
    ...spec,
    ports: spec.ports?.map((port) => ({ ...port, nodePort: nodePort(port) })),
    clusterIP: unlessUnchanged("clusterIP", hasIP),
    clusterIPs: movesIP
      ? undefined
      : unlessUnchanged("clusterIPs", hasIP && (spec.clusterIP ?? old.clusterIP) === old.clusterIP),
    ipFamilies: unlessUnchanged("ipFamilies", hasIP),
    ipFamilyPolicy: unlessUnchanged("ipFamilyPolicy", hasIP),
    healthCheckNodePort: unlessUnchanged("healthCheckNodePort", hasHealthCheck(spec)),
    externalTrafficPolicy: unlessUnchanged(
      "externalTrafficPolicy",
      hasNodePorts(spec) || spec.externalIPs !== undefined,
    ),
    allocateLoadBalancerNodePorts: unlessUnchanged("allocateLoadBalancerNodePorts", spec.type === "LoadBalancer"),
    loadBalancerClass:
      spec.type === "LoadBalancer" ? spec.loadBalancerClass : unlessUnchanged("loadBalancerClass", false),
  };
}

export function withAddresses(given: Service, old: Service | undefined, read: Reader): Service {
  const spec = old ? carriedOver(given.spec, old.spec) : given.spec;
  const service = { ...given, spec };
  if (spec.type === "ExternalName") return service;
  const allocate = new Allocator(service, read);
  // Changing an address that is set is a fault for validation to report, not a request for another.
  const clusterIP = old?.spec.clusterIP && spec.clusterIP ? spec.clusterIP : allocate.clusterIP(spec.clusterIP);
  const allocatesPorts = spec.type === "NodePort" || spec.allocateLoadBalancerNodePorts === true;
  const shared = new Map<number, number>();
  const withNodePort = (port: ServicePort, index: number): ServicePort => {
    if (!hasNodePorts(spec) || (!allocatesPorts && !port.nodePort)) return port;
    // One port number, served over both TCP and UDP, gets one node port.
    const nodePort = allocate.nodePort(port.nodePort ?? shared.get(port.port), `spec.ports[${index}].nodePort`);
    shared.set(port.port, nodePort);
    return { ...port, nodePort };
  };
  const isBare = clusterIP === "None" && !spec.selector;
  return {
    ...service,
    spec: {
      ...spec,
      ports: spec.ports?.map(withNodePort),
      clusterIP,
      clusterIPs: spec.clusterIPs ?? [clusterIP],
      ipFamilies: spec.ipFamilies ?? (isBare && !spec.ipFamilyPolicy ? ["IPv4", "IPv6"] : ["IPv4"]),
      ipFamilyPolicy: spec.ipFamilyPolicy ?? (isBare ? "RequireDualStack" : "SingleStack"),
      healthCheckNodePort: hasHealthCheck(spec)
        ? allocate.nodePort(spec.healthCheckNodePort, "spec.healthCheckNodePort")
        : spec.healthCheckNodePort,
    },
  };
}
