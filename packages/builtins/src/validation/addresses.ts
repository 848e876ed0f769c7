import {
  asIp,
  asNetwork,
  type FieldError,
  type FieldErrors,
  invalid,
  type IpAddress,
  isLinkLocalMulticast,
  isLinkLocalUnicast,
  isLoopback,
  isUnspecified,
  type Network,
  unmapped,
  withoutLeadingZeros,
} from "@orrery/model";

/** Every pod's status has two addresses, and those of simulated nodes need no parsing. */
const PLAIN_IPV4 = /^(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3}(?:25[0-5]|2[0-4]\d|1?\d?\d)$/;

export function ipIn(text: string): IpAddress | undefined {
  const address = asIp(withoutLeadingZeros(text));
  return address && unmapped(address);
}

export const networkIn = (text: string): Network | undefined => asNetwork(withoutLeadingZeros(text));

export const isIP = (text: string): boolean => PLAIN_IPV4.test(text) || ipIn(text) !== undefined;

export const validateIP = (path: string, text: string): FieldError[] =>
  isIP(text) ? [] : [invalid(path, text, "must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)")];

export const validateNetwork = (path: string, text: string): FieldError[] =>
  networkIn(text) ? [] : [invalid(path, text, "must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)")];

const RESERVED_RANGES = [
  [isLoopback, "loopback range (127.0.0.0/8, ::1/128)"],
  [isLinkLocalUnicast, "link-local range (169.254.0.0/16, fe80::/10)"],
  [isLinkLocalMulticast, "link-local multicast range (224.0.0.0/24, ff02::/10)"],
] as const;

/** An address that means the same host from every node. */
export function* validateReachableIP(path: string, text: string): FieldErrors {
  const address = ipIn(text);
  if (!address) return yield* validateIP(path, text);
  if (isUnspecified(address)) yield invalid(path, text, `may not be unspecified (${text})`);
  for (const [isIn, range] of RESERVED_RANGES)
    if (isIn(address)) yield invalid(path, text, `may not be in the ${range}`);
}
