// Addresses and networks as Go's older `net` package has them, which is how the fields of objects are judged.
import { type IpAddress, IpError, parseIpAddress } from "./ip-address.ts";

export interface Network {
  readonly address: IpAddress;
  /** How many leading bits its members share. */
  readonly prefix: number;
}

/** Undefined for text that is no address, or that has a zone. */
export function asIp(text: string): IpAddress | undefined {
  try {
    const address = parseIpAddress(text);
    return address.zone === undefined ? address : undefined;
  } catch (error) {
    if (error instanceof IpError) return undefined;
    throw error;
  }
}

/** Reads `10.0.0.0/8`. */
export function asNetwork(text: string): Network | undefined {
  const [, written = "", prefix] = /^([^/]*)\/(\d+)$/.exec(text) ?? [];
  const address = asIp(written);
  return address && Number(prefix) <= address.width ? { address, prefix: Number(prefix) } : undefined;
}

/** Go has stopped reading `010.0.0.1`. Kubernetes still does, since stored objects may have it. */
export const withoutLeadingZeros = (text: string): string => text.replaceAll(/(?<![\da-f])0+(?=[\da-f])/gi, "");

export const isInNetwork = ({ width, bits }: IpAddress, { address, prefix }: Network): boolean =>
  width === address.width && (bits ^ address.bits) >> BigInt(width - prefix) === 0n;

/** Whether it is an IPv4 address in the form of IPv6: `::ffff:10.0.0.1`. */
export const isMapped = ({ width, bits }: IpAddress): boolean => width === 128 && bits >> 32n === 0xffffn;

export const unmapped = (ip: IpAddress): IpAddress =>
  isMapped(ip) ? { width: 32, bits: BigInt.asUintN(32, ip.bits) } : ip;

const isWithin = (ip: IpAddress, ...networks: [address: string, prefix: number][]): boolean =>
  networks.some(([address, prefix]) => isInNetwork(ip, { address: parseIpAddress(address), prefix }));

export const isUnspecified = ({ bits }: IpAddress): boolean => bits === 0n;
export const isLoopback = (ip: IpAddress): boolean => isWithin(ip, ["127.0.0.0", 8], ["::1", 128]);
export const isLinkLocalUnicast = (ip: IpAddress): boolean => isWithin(ip, ["169.254.0.0", 16], ["fe80::", 10]);

/** IPv6 has four bits of flags between the prefix and the scope. */
export const isLinkLocalMulticast = (ip: IpAddress): boolean =>
  isWithin(ip, ["224.0.0.0", 24]) || ((ip.bits >> 112n) & 0xff0fn) === 0xff02n;

export const isGlobalUnicast = (ip: IpAddress): boolean =>
  ![isUnspecified, isLoopback, isLinkLocalUnicast].some((is) => is(ip)) &&
  !isWithin(ip, ["255.255.255.255", 32], ["224.0.0.0", 4], ["ff00::", 8]);
