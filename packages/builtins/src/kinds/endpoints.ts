import {
  dnsLabel,
  dnsSubdomain,
  duplicate,
  equal,
  type FieldErrors,
  invalid,
  type KubeObject,
  oneOf,
  required,
} from "@orrery/model";
import type { EndpointAddress, Endpoints } from "../generated/types.ts";
import { isIP, validateReachableIP } from "../validation/addresses.ts";
import {
  immutable,
  isRepeat,
  itemsAt,
  optionalName,
  PROTOCOLS,
  requiredName,
  requiredOneOf,
  validateName,
  validatePortNumber,
} from "../validation/basics.ts";
import type { Behaviour } from "./behaviour.ts";

function* validateAddress({ ip, hostname }: EndpointAddress, path: string): FieldErrors {
  yield* validateReachableIP(`${path}.ip`, ip);
  yield* optionalName(`${path}.hostname`, hostname, dnsLabel);
  if (!isIP(ip)) yield invalid(`${path}.ip`, ip, "must be a valid IP address");
}

const DEPRECATION = "v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice";

export const endpointsBehaviour: Behaviour<Endpoints> = {
  createsOnUpdate: true,
  deprecation: DEPRECATION,
  warnings: () => [DEPRECATION],

  *validate({ subsets }) {
    for (const [subset, path] of itemsAt("subsets", subsets)) {
      const { addresses, notReadyAddresses, ports = [] } = subset;
      if (!addresses && !notReadyAddresses) yield required(path, "must specify `addresses` or `notReadyAddresses`");
      for (const list of ["addresses", "notReadyAddresses"] as const) {
        for (const [address, at] of itemsAt(`${path}.${list}`, subset[list])) yield* validateAddress(address, at);
      }
      for (const [{ name, port, protocol }, at] of itemsAt(`${path}.ports`, ports)) {
        if (name || ports.length > 1) yield* requiredName(`${at}.name`, name, dnsLabel);
        yield* validatePortNumber(`${at}.port`, port);
        yield* oneOf(`${at}.protocol`, protocol, PROTOCOLS);
      }
    }
  },
};

/** Written by hand, because its parts have the same names as those of Endpoints. */
interface EndpointSlice extends KubeObject {
  readonly addressType: string;
  readonly endpoints:
    | readonly {
        readonly addresses: readonly string[] | null;
        readonly nodeName?: string;
        readonly hostname?: string;
      }[]
    | null;
  readonly ports: readonly { readonly name: string; readonly protocol: string }[] | null;
}

const contentOf = ({ metadata, endpoints, ports }: EndpointSlice) => [metadata.labels, endpoints, ports];

export const endpointSliceBehaviour: Behaviour<EndpointSlice> = {
  raisesGeneration: (slice, old) => !equal(contentOf(slice), contentOf(old)),

  *validate({ addressType, endpoints, ports }, old) {
    yield* requiredOneOf("addressType", addressType, ["FQDN", "IPv4", "IPv6"]);
    for (const [{ addresses, nodeName, hostname }, path] of itemsAt("endpoints", endpoints)) {
      yield* validateName(`${path}.nodeName`, nodeName, dnsSubdomain);
      yield* validateName(`${path}.hostname`, hostname, dnsLabel);
      if (!addresses) yield required(`${path}.addresses`, "must contain at least 1 address");
      if (addressType !== "IPv4" && addressType !== "IPv6") continue;
      for (const [address, at] of itemsAt(`${path}.addresses`, addresses)) yield* validateReachableIP(at, address);
    }
    const names = new Set<string>();
    for (const [{ name, protocol }, at] of itemsAt("ports", ports)) {
      yield* optionalName(`${at}.name`, name, dnsLabel);
      if (isRepeat(names, name)) yield duplicate(`${at}.name`, name);
      yield* oneOf(`${at}.protocol`, protocol, PROTOCOLS);
    }
    if (old) yield* immutable("addressType", addressType, old.addressType);
  },
};
