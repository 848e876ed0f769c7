import {
  formatIpAddress,
  goQuote,
  type IpAddress,
  IpError,
  isGlobalUnicast,
  isLinkLocalMulticast,
  isLinkLocalUnicast,
  isLoopback,
  isMapped,
  isUnspecified,
  parseIpAddress,
} from "@orrery/model";
import { func, method } from "../declare.ts";
import { EvaluationError } from "../errors.ts";
import type { Overload } from "../overload.ts";
import { sizeOf, traversalCost } from "../size.ts";
import { types } from "../types.ts";
import { Opaque, type Value } from "../values.ts";
import { parsers, refusing } from "./parsing.ts";

const { string, bool } = types;
const NAME = "net.IP";
export const IP = types.opaque(NAME);

export class Ip extends Opaque {
  readonly typeName = NAME;

  constructor(readonly address: IpAddress) {
    super();
  }

  equals(other: Value): boolean {
    return (
      other instanceof Ip && other.address.width === this.address.width && other.address.bits === this.address.bits
    );
  }
}

/** Why Kubernetes refuses an address that Go can read, if it does. */
export function ambiguityOf(address: IpAddress, text: string): string | undefined {
  if (address.zone !== undefined) return `IP address ${goQuote(text)} with zone value is not allowed`;
  return isMapped(address) ? `IPv4-mapped IPv6 address ${goQuote(text)} is not allowed` : undefined;
}

export function toIp(text: string): Ip {
  const prefix = `IP Address ${goQuote(text)} parse error during conversion from string: `;
  const address = refusing(IpError, () => parseIpAddress(text), prefix);
  const ambiguity = ambiguityOf(address, text);
  if (ambiguity) throw new EvaluationError(ambiguity);
  return new Ip(address);
}

const CLASSES = { isUnspecified, isLoopback, isLinkLocalUnicast, isLinkLocalMulticast, isGlobalUnicast };

export const ip: readonly Overload[] = [
  ...parsers(["ip", "isIP"], IP, toIp),
  func(
    "ip.isCanonical",
    [[string], bool],
    (text: string) => formatIpAddress(toIp(text).address) === text,
    ([text = null]) => traversalCost(2 * sizeOf(text)),
  ),
  func("string", [[IP], string], ({ address }: Ip) => formatIpAddress(address)),
  method("family", [[IP], types.int], ({ address }: Ip) => (address.width === 32 ? 4n : 6n)),
  ...Object.entries(CLASSES).map(([name, is]) => method(name, [[IP], bool], ({ address }: Ip) => is(address))),
];
