// The string formats that Kubernetes checks, with its own leniencies. No expression here can backtrack far.
import {
  asIp,
  asNetwork,
  dnsLabel,
  dnsSubdomain,
  isBase64,
  isDate,
  isDateTime,
  isUri,
  isUuid,
  own,
  withoutLeadingZeros,
} from "@orrery/model";
import type { JsonSchema } from "../json-schema.ts";
import { durationIn } from "./duration.ts";

type Format = (text: string) => boolean;

const like =
  (pattern: RegExp): Format =>
  (text) =>
    pattern.test(text);

const uuid = (version: string, variant = "[\\da-f]"): Format =>
  like(new RegExp(`^[\\da-f]{8}-?[\\da-f]{4}-?${version}[\\da-f]{3}-?${variant}[\\da-f]{3}-?[\\da-f]{12}$`, "i"));

function isHostname(text: string): boolean {
  const labels = text.split(".");
  if (Buffer.byteLength(text) > 255 || labels.some((label) => Buffer.byteLength(label) > 63)) return false;
  if (labels.length === 1) return /^[\d\p{S}\p{L}]-?[\d\p{S}\p{L}]*$/u.test(text);
  return /^\p{L}{2,}$/u.test(labels.pop() ?? "") && labels.every(like(/^(?!-)[-\d\p{S}\p{L}]+(?<!-)$/u));
}

/** An address, alone or after a name: `Ada <ada@example.com>`. */
function isEmail(text: string): boolean {
  const uncommented = text.trim().replace(/ \([^()]*\)$/, "");
  const address = /<([^<>]*)>$/.exec(uncommented)?.[1] ?? uncommented;
  const isDotted: Format = (part) => part.split(".").every(like(/^[^\s\p{Cc}()<>[\]:;@\\,"]+$/u));
  const at = address.lastIndexOf("@");
  const [local, domain] = [address.slice(0, at), address.slice(at + 1)];
  return (
    at > 0 &&
    (isDotted(local) || /^"[^"]+"$/.test(local)) &&
    (isDotted(domain) || asIp(domain.replace(/^\[(.*)\]$/, "$1"))?.width === 32)
  );
}

function checksum(digits: string, weigh: (digit: number, place: number) => number): number {
  return digits.split("").reduce((sum, digit, place) => sum + weigh(digit === "X" ? 10 : Number(digit), place), 0);
}

function isIsbn10(text: string): boolean {
  const digits = text.replaceAll(/[\s-]/g, "");
  return /^\d{9}[\dX]$/.test(digits) && checksum(digits, (digit, place) => digit * (place + 1)) % 11 === 0;
}

function isIsbn13(text: string): boolean {
  const digits = text.replaceAll(/[\s-]/g, "");
  return /^\d{13}$/.test(digits) && checksum(digits, (digit, place) => digit * (place % 2 ? 3 : 1)) % 10 === 0;
}

const CARD_NUMBER =
  /^(4\d{12}(\d{3})?|5[1-5]\d{14}|6(011|5\d\d)\d{12}|3[47]\d{13}|3(0[0-5]|[68]\d)\d{11}|(2131|1800|35\d{3})\d{11})$/;

function isCreditCard(text: string): boolean {
  const digits = text.replaceAll(/\D/g, "");
  const luhn = (digit: number, place: number) =>
    (digits.length - place) % 2 ? digit : digit * 2 - (digit > 4 ? 9 : 0);
  return CARD_NUMBER.test(digits) && checksum(digits, luhn) % 10 === 0;
}

function isRgbColor(text: string): boolean {
  const parts = /^rgb\(([^)]*)\)$/.exec(text)?.[1]?.split(",") ?? [];
  return parts.length === 3 && parts.every((part) => /^(0|[1-9]\d*)$/.test(part.trim()) && Number(part) < 256);
}

function isMac(text: string): boolean {
  const bytes = text.replaceAll(/[-:.]/g, "").length / 2;
  return (
    [6, 8, 20].includes(bytes) && /^([\da-f]{2}([-:])([\da-f]{2}\2)+[\da-f]{2}|[\da-f]{4}(\.[\da-f]{4})+)$/i.test(text)
  );
}

/** By name without dashes, so that `date-time` and `datetime` are one. */
const STRING_FORMATS: Readonly<Record<string, Format>> = {
  bsonobjectid: like(/^[\da-f]{24}$/i),
  byte: isBase64,
  cidr: (text) => asNetwork(withoutLeadingZeros(text)) !== undefined,
  creditcard: isCreditCard,
  date: isDate,
  datetime: isDateTime,
  duration: (text) => durationIn(text) !== undefined,
  email: isEmail,
  hexcolor: like(/^#?([\da-f]{3}){1,2}$/i),
  hostname: isHostname,
  ipv4: (text) => asIp(withoutLeadingZeros(text)) !== undefined && text.includes("."),
  ipv6: (text) => asIp(text)?.width === 128,
  isbn: (text) => isIsbn10(text) || isIsbn13(text),
  isbn10: isIsbn10,
  isbn13: isIsbn13,
  k8slongname: (text) => dnsSubdomain(text).length === 0,
  k8sshortname: (text) => dnsLabel(text).length === 0,
  mac: isMac,
  password: () => true,
  rgbcolor: isRgbColor,
  ssn: like(/^\d{3}[- ]\d\d[- ]\d{4}$/),
  uri: isUri,
  uuid: isUuid,
  uuid3: uuid("3"),
  uuid4: uuid("4", "[89ab]"),
  uuid5: uuid("5", "[89ab]"),
};

export const stringFormat = (name: string): Format | undefined => own(STRING_FORMATS, name.replaceAll("-", ""));

/** The format of a schema, unless it is one that Kubernetes passes over. */
export function formatOf({ format }: JsonSchema): string | undefined {
  return format && stringFormat(format) ? format : undefined;
}
