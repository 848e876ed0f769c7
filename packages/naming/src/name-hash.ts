// oxlint-disable-next-line no-restricted-imports -- A digest draws on neither chance nor the clock.
import { hash } from "node:crypto";
import type { NameLimit, NameScheme } from "./site.ts";

const HASH_DIGITS = 12;

/** The start of a SHA-256, in hexadecimal. */
export const hashOf = (text: string): string => hash("sha256", text).slice(0, HASH_DIGITS);

/** The parts are hashed apart: ("data-eu", "db") and ("data", "eu-db") read alike once joined. */
export const hashOfParts = (parts: readonly string[]): string => hashOf(JSON.stringify(parts));

/** Lower-case letters and digits, with one dash for whatever stood between them. */
export const sanitize = (text: string): string => (text.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");

/** The cut leaves no dash or dot at the end, where a name can have neither. */
export function truncate(text: string, length: number): string {
  if (text.length <= length) return text;
  const kept = Array.from(text).slice(0, length);
  return kept.slice(0, kept.findLastIndex((each) => each !== "-" && each !== ".") + 1).join("");
}

/** `stem` is for people, and may be cleaned and cut at will. `identity` is all that tells one name from another. */
export function nameHash<Inputs>(
  limit: NameLimit,
  partsOf: (inputs: Inputs) => { readonly stem: string; readonly identity: readonly string[] },
): NameScheme<Inputs> {
  return {
    id: "name-hash",
    name(inputs, collisionCount) {
      const { stem, identity } = partsOf(inputs);
      const readable = truncate(sanitize(stem), limit.maxLength - HASH_DIGITS - 1);
      const digits = hashOfParts(collisionCount === 0 ? identity : [...identity, String(collisionCount)]);
      return { name: readable ? `${readable}-${digits}` : digits };
    },
  };
}
