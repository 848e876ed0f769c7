// IP addresses as Go's net/netip reads and writes them. Its complaints reach users word for word.
import { goQuote } from "./go-format.ts";

export interface IpAddress {
  readonly width: 32 | 128;
  readonly bits: bigint;
  readonly zone?: string;
}

export class IpError extends Error {
  override readonly name = "IpError";
}

type Refuse = (fault: string, at?: string) => IpError;

const GROUPS = 8;

const joined = (fields: readonly number[], width: bigint): bigint =>
  fields.reduce((bits, field) => (bits << width) | BigInt(field), 0n);

function readOctets(text: string, refuse: Refuse): bigint {
  const octets: number[] = [];
  for (let rest = text; ; rest = rest.slice(1)) {
    const digits = /^\d*/.exec(rest)?.[0] ?? "";
    if (/^0\d/.test(digits)) throw refuse("IPv4 field has octet with leading zero");
    if (Number(digits) > 255) throw refuse("IPv4 field has value >255");
    octets.push(Number(digits));
    rest = rest.slice(digits.length);
    if (rest === "") break;
    if (!rest.startsWith(".")) throw refuse("unexpected character", rest);
    if (digits === "" || rest === ".") throw refuse("IPv4 field must have at least one digit", rest);
    if (octets.length === 4) throw refuse("IPv4 address too long");
  }
  if (octets.length < 4) throw refuse("IPv4 address too short");
  return joined(octets, 8n);
}

/** `gap` is the number of groups before the `::`. */
function readGroups(text: string, refuse: Refuse): { groups: number[]; gap?: number } {
  const groups: number[] = [];
  let gap = text.startsWith("::") ? 0 : undefined;
  let rest = gap === 0 ? text.slice(2) : text;
  while (rest !== "") {
    if (groups.length === GROUPS) throw refuse("trailing garbage after address", rest);
    const digits = /^[\da-f]*/i.exec(rest)?.[0] ?? "";
    if (digits.length > 4) throw refuse("each group must have 4 or less digits", rest);
    if (digits === "") throw refuse("each colon-separated field must have at least one digit", rest);
    if (rest[digits.length] === ".") {
      if (gap === undefined && groups.length !== GROUPS - 2)
        throw refuse("embedded IPv4 address must replace the final 2 fields of the address", rest);
      if (groups.length > GROUPS - 2)
        throw refuse("too many hex fields to fit an embedded IPv4 at the end of the address", rest);
      const tail = Number(readOctets(rest, refuse));
      return { groups: [...groups, tail >>> 16, tail & 0xffff], gap };
    }
    groups.push(parseInt(digits, 16));
    rest = rest.slice(digits.length);
    if (rest === ":") throw refuse("colon must be followed by more characters", rest);
    if (rest !== "" && !rest.startsWith(":")) throw refuse("unexpected character, want colon", rest);
    rest = rest.slice(1);
    if (!rest.startsWith(":")) continue;
    if (gap !== undefined) throw refuse("multiple :: in address", rest);
    [gap, rest] = [groups.length, rest.slice(1)];
  }
  return { groups, gap };
}

export function parseIpAddress(text: string): IpAddress {
  const refuse: Refuse = (fault, at) =>
    new IpError(`ParseAddr(${goQuote(text)}): ${fault}${at ? ` (at ${goQuote(at)})` : ""}`);
  const separator = /[.:%]/.exec(text)?.[0];
  if (separator === ".") return { width: 32, bits: readOctets(text, refuse) };
  if (separator !== ":") throw refuse(separator ? "missing IPv6 address" : "unable to parse IP");

  const [, address = text, zone] = /^([^%]*)%(.*)$/s.exec(text) ?? [];
  if (zone === "") throw refuse("zone must be a non-empty string");
  const { groups, gap } = readGroups(address, refuse);
  const missing = GROUPS - groups.length;
  if (missing > 0 && gap === undefined) throw refuse("address string too short");
  if (missing === 0 && gap !== undefined) throw refuse("the :: must expand to at least one field of zeros");
  return { width: 128, bits: joined(groups.toSpliced(gap ?? 0, 0, ...Array<number>(missing).fill(0)), 16n), zone };
}

/** The canonical form of RFC 5952, without the zone. */
export function formatIpAddress({ width, bits }: IpAddress): string {
  const fields = (size: number) =>
    Array.from({ length: width / size }, (_, index) =>
      BigInt.asUintN(size, bits >> BigInt(width - size * (index + 1))),
    );
  if (width === 32) return fields(8).join(".");
  const full = fields(16)
    .map((group) => group.toString(16))
    .join(":");
  const [longest] = [...full.matchAll(/\b0(?::0)+\b/g)].toSorted((a, b) => b[0].length - a[0].length);
  if (!longest) return full;
  return `${full.slice(0, Math.max(longest.index - 1, 0))}::${full.slice(longest.index + longest[0].length + 1)}`;
}
