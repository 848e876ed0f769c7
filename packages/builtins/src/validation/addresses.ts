import { BlockList, isIP, isIPv4 } from "node:net";
import { type FieldError, type FieldErrors, invalid } from "@orrery/model";

type Family = "ipv4" | "ipv6";

interface Network {
  readonly address: string;
  readonly prefix: number;
  readonly family: Family;
}

const familyOf = (address: string): Family => (isIPv4(address) ? "ipv4" : "ipv6");

export function parseNetwork(text: string): Network | undefined {
  const [, address = "", bits] = /^(.*)\/(\d+)$/.exec(text) ?? [];
  const [prefix, family] = [Number(bits), familyOf(address)];
  return isIP(address) && prefix <= (family === "ipv4" ? 32 : 128) ? { address, prefix, family } : undefined;
}

export function isInNetwork(address: string, cidr: string): boolean {
  const network = parseNetwork(cidr);
  if (!network) return false;
  const members = new BlockList();
  members.addSubnet(network.address, network.prefix, network.family);
  return members.check(address, familyOf(address));
}

export const validateIP = (path: string, text: string): FieldError[] =>
  isIP(text) ? [] : [invalid(path, text, "must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)")];

export const validateNetwork = (path: string, text: string): FieldError[] =>
  parseNetwork(text) ? [] : [invalid(path, text, "must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)")];

const RESERVED_RANGES = {
  loopback: ["127.0.0.0/8", "::1/128"],
  "link-local": ["169.254.0.0/16", "fe80::/10"],
  "link-local multicast": ["224.0.0.0/24", "ff02::/10"],
};

/** An address that means the same host from every node. */
export function* validateReachableIP(path: string, text: string): FieldErrors {
  yield* validateIP(path, text);
  if (text === "0.0.0.0" || text === "::") yield invalid(path, text, `may not be unspecified (${text})`);
  for (const [name, ranges] of Object.entries(RESERVED_RANGES)) {
    if (!ranges.some((range) => isInNetwork(text, range))) continue;
    yield invalid(path, text, `may not be in the ${name} range (${ranges.join(", ")})`);
  }
}
