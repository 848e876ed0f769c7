import { formatIpAddress, goQuote, IpError, isInNetwork, parseIpAddress } from "@orrery/model";
import { func, method, reading } from "../declare.ts";
import { EvaluationError, noSuchOverload, orUndefined } from "../errors.ts";
import type { Overload } from "../overload.ts";
import { traversalCost } from "../size.ts";
import { types } from "../types.ts";
import { Opaque, type Value } from "../values.ts";
import { ambiguityOf, IP, Ip, toIp } from "./ip.ts";
import { parsers, refusing } from "./parsing.ts";

const { string, bool } = types;
const NAME = "net.CIDR";
const CIDR = types.opaque(NAME);
const PARSE_ERROR = "network address parse error during conversion from string: ";

/** The bits after the prefix are kept as they were written. */
class Cidr extends Opaque {
  readonly typeName = NAME;

  constructor(
    readonly ip: Ip,
    readonly length: number,
  ) {
    super();
  }

  equals(other: Value): boolean {
    return other instanceof Cidr && other.length === this.length && other.ip.equals(this.ip);
  }
}

function toCidr(text: string): Cidr {
  // The API server does say it twice.
  const prefix = `${PARSE_ERROR}${PARSE_ERROR}netip.ParsePrefix(${goQuote(text)}): `;
  const refuse = (fault: string) => new EvaluationError(prefix + fault);
  const slash = text.lastIndexOf("/");
  if (slash < 0) throw refuse("no '/'");
  const address = refusing(IpError, () => parseIpAddress(text.slice(0, slash)), prefix);
  if (address.zone !== undefined) throw refuse("IPv6 zones cannot be present in a prefix");
  const length = text.slice(slash + 1);
  if (!/^(?:0|[1-9]\d{0,18})$/.test(length) || BigInt(length) >= 2n ** 63n)
    throw refuse(`bad bits after slash: ${goQuote(length)}`);
  if (Number(length) > address.width) throw refuse("prefix length out of range");
  const ambiguity = ambiguityOf(address, text);
  if (ambiguity) throw new EvaluationError(PARSE_ERROR + ambiguity);
  return new Cidr(new Ip(address), Number(length));
}

function masked({ ip: { address }, length }: Cidr): Cidr {
  const rest = BigInt(address.width - length);
  return new Cidr(new Ip({ ...address, bits: (address.bits >> rest) << rest }), length);
}

function containsIp({ ip, length }: Cidr, other: Ip | string): boolean {
  const member = other instanceof Ip ? other : orUndefined(() => toIp(other));
  // Upstream loses the parser's complaint here.
  if (!member) throw noSuchOverload();
  return isInNetwork(member.address, { address: ip.address, prefix: length });
}

function containsCidr(whole: Cidr, other: Cidr | string): boolean {
  const part = other instanceof Cidr ? other : toCidr(other);
  return part.length >= whole.length && containsIp(whole, part.ip);
}

const prefixBytes = (network: Value): number => (network instanceof Cidr ? Math.ceil(network.length / 8) : 1);

const comparing = ([network = null, other = null]: readonly Value[]): number =>
  traversalCost(2 * prefixBytes(network)) + (typeof other === "string" ? reading([other]) : 0);

const maskingAndComparing = (args: readonly Value[]): number =>
  comparing(args) + traversalCost(prefixBytes(args[0] ?? null)) + 1;

export const cidr: readonly Overload[] = [
  ...parsers(["cidr", "isCIDR"], CIDR, toCidr),
  func("string", [[CIDR], string], ({ ip, length }: Cidr) => `${formatIpAddress(ip.address)}/${length}`),
  method("ip", [[CIDR], IP], ({ ip }: Cidr) => ip),
  method("prefixLength", [[CIDR], types.int], ({ length }: Cidr) => BigInt(length)),
  method("masked", [[CIDR], CIDR], masked),
  ...[string, IP].map((other) => method("containsIP", [[CIDR, other], bool], containsIp, comparing)),
  ...[string, CIDR].map((other) => method("containsCIDR", [[CIDR, other], bool], containsCidr, maskingAndComparing)),
];
