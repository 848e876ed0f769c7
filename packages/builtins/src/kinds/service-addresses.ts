// Which cluster IPs and node ports are taken is read off the stored Services, so there is no second record to keep.
import { ApiError, equal, type FieldError, type Index, invalid, type Reader } from "@orrery/model";
import type { ServicePort, ServiceSpec } from "../generated/types.ts";
import { Service } from "../kinds.ts";
import { isRepeat } from "../validation/basics.ts";
import { familiesOf, validateAddressRequest, validateFamilies } from "./service-families.ts";

const NODE_PORTS = { first: 30_000, last: 32_767 };
const SERVICE_RANGE = "10.96.0.0/16";

/** The low end of each range is left to those who choose their own. */
const FREE_NODE_PORTS = [30_086, NODE_PORTS.last] as const;
const FREE_HOSTS = [257, 65_534] as const;

const byAddress: Index<Service> = ({ spec }) =>
  [spec.clusterIP, spec.healthCheckNodePort, ...(spec.ports?.map((port) => port.nodePort) ?? [])]
    .filter((address) => address !== undefined && address !== "None")
    .map(String);

export const hasNodePorts = ({ type }: ServiceSpec): boolean => type === "NodePort" || type === "LoadBalancer";

export const hasHealthCheck = (spec: ServiceSpec): boolean =>
  spec.type === "LoadBalancer" && spec.externalTrafficPolicy === "Local";

const allocatesPorts = (spec: ServiceSpec): boolean =>
  spec.type === "NodePort" || spec.allocateLoadBalancerNodePorts === true;

class Allocator {
  readonly #given = new Set<string>();

  constructor(
    readonly service: Service,
    readonly read: Reader,
  ) {}

  clusterIP(wanted: string | undefined): string {
    if (wanted === undefined) return this.#pick(FREE_HOSTS, (host) => `10.96.${host >> 8}.${host & 255}`);
    if (wanted === "None") return wanted;
    const refuse = (why: string) =>
      this.#refusal(invalid("spec.clusterIPs", [wanted], `failed to allocate IP ${wanted}: ${why}`));
    if (!wanted.startsWith("10.96."))
      throw refuse(`the provided IP (${wanted}) is not in the valid range. The range of valid IPs is ${SERVICE_RANGE}`);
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
    const isTaken = isRepeat(this.#given, String(wanted)) || this.#isTaken(String(wanted));
    if (isTaken) throw this.#refusal(invalid(path, wanted, "provided port is already allocated"));
    return wanted;
  }

  /** Starts at a place that the uid decides, so that addresses look scattered, as real ones do. */
  #pick([first, last]: readonly [number, number], show: (place: number) => string): string {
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
    const isFree = allocatesPorts(spec) && !spec.ports?.some((other) => other.nodePort === oldPort(port));
    return port.nodePort ?? (isFree ? oldPort(port) : undefined);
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

/** The spec with its node ports. One port number, served over both TCP and UDP, gets one node port. */
function withNodePorts(spec: ServiceSpec, allocate: Allocator): ServiceSpec {
  const shared = new Map<number, number>();
  const ports = spec.ports?.map((port, index) => {
    if (!allocatesPorts(spec) && !port.nodePort) return port;
    const sibling = shared.get(port.port);
    const wanted = port.nodePort ?? sibling;
    const nodePort =
      sibling && wanted === sibling ? sibling : allocate.nodePort(wanted, `spec.ports[${index}].nodePort`);
    shared.set(port.port, nodePort);
    return { ...port, nodePort };
  });
  if (!hasHealthCheck(spec)) return { ...spec, ports };
  return {
    ...spec,
    ports,
    healthCheckNodePort: allocate.nodePort(spec.healthCheckNodePort, "spec.healthCheckNodePort"),
  };
}

export function withAddresses(given: Service, old: Service | undefined, read: Reader): Service {
  const spec = old ? carriedOver(given.spec, old.spec) : given.spec;
  const service = { ...given, spec };
  if (spec.type === "ExternalName") return { ...service, spec: { ...spec, internalTrafficPolicy: undefined } };
  for (const check of [validateAddressRequest, validateFamilies]) {
    const faults = [...check(spec)];
    if (faults.length > 0) throw ApiError.invalid(Service, given.metadata.name ?? "", faults);
  }
  const allocate = new Allocator(service, read);
  // Changing an address that is set is a fault for validation to report, not a request for another.
  const clusterIP = old?.spec.clusterIP && spec.clusterIP ? spec.clusterIP : allocate.clusterIP(spec.clusterIP);
  const addressed = { ...spec, ...familiesOf(spec), clusterIP, clusterIPs: spec.clusterIPs ?? [clusterIP] };
  return { ...service, spec: hasNodePorts(spec) ? withNodePorts(addressed, allocate) : addressed };
}
