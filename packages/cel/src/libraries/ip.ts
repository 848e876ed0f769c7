import { formatIpAddress, goQuote, type IpAddress, IpError, parseIpAddress } from "@orrery/model";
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
    return other instanceof Ip && other.isIn(this.address, this.address.width);
  }

  /** Whether its first `length` bits are those of a network of the same family. */
  isIn(network: IpAddress, length: number): boolean {
    const { width, bits } = this.address;
    return width === network.width && (bits ^ network.bits) >> BigInt(width - length) === 0n;
  }
}

/** Why Kubernetes refuses an address that Go can read, if it does. */
export function ambiguityOf({ width, bits, zone }: IpAddress, text: string): string | undefined {
  if (zone !== undefined) return `IP address ${goQuote(text)} with zone value is not allowed`;
  const isMapped = width === 128 && bits >> 32n === 0xffffn;
  return isMapped ? `IPv4-mapped IPv6 address ${goQuote(text)} is not allowed` : undefined;
}

export function toIp(text: string): Ip {
  const prefix = `IP Address ${goQuote(text)} parse error during conversion from string: `;
  const address = refusing(IpError, () => parseIpAddress(text), prefix);
  const ambiguity = ambiguityOf(address, text);
  if (ambiguity) throw new EvaluationError(ambiguity);
  return new Ip(address);
}

const within = (ip: Ip, ...networks: [string, number][]): boolean =>
  networks.some(([network, length]) => ip.isIn(parseIpAddress(network), length));

const isUnspecified = ({ address }: Ip) => address.bits === 0n;
const isLoopback = (ip: Ip) => within(ip, ["127.0.0.0", 8], ["::1", 128]);
const isLinkLocalUnicast = (ip: Ip) => within(ip, ["169.254.0.0", 16], ["fe80::", 10]);

/** IPv6 has four bits of flags between the prefix and the scope. */
const isLinkLocalMulticast = (ip: Ip) =>
  within(ip, ["224.0.0.0", 24]) || ((ip.address.bits >> 112n) & 0xff0fn) === 0xff02n;

const isGlobalUnicast = (ip: Ip) =>
  ![isUnspecified, isLoopback, isLinkLocalUnicast].some((is) => is(ip)) &&
  !within(ip, ["255.255.255.255", 32], ["224.0.0.0", 4], ["ff00::", 8]);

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
  ...Object.entries(CLASSES).map(([name, is]) => method(name, [[IP], bool], is)),
];
