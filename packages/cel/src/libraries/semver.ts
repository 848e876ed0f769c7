import { goQuote } from "@orrery/model";
import { compare } from "../compare.ts";
import { comparisons, method } from "../declare.ts";
import { EvaluationError } from "../errors.ts";
import type { Overload } from "../overload.ts";
import { types } from "../types.ts";
import { Opaque, type Value } from "../values.ts";
import { parsers } from "./parsing.ts";

const NAME = "kubernetes.Semver";
const SEMVER = types.opaque(NAME);
const PLACES = ["Major", "Minor", "Patch"];
const NOT_IN_IDENTIFIER = /[^A-Za-z\d-]/;

type Identifier = bigint | string;

/** Build metadata is checked and dropped: nothing can ask for it. */
class Semver extends Opaque {
  readonly typeName = NAME;

  constructor(
    readonly numbers: readonly bigint[],
    readonly prerelease: readonly Identifier[],
  ) {
    super();
  }

  equals(other: Value): boolean {
    return other instanceof Semver && precedence(this, other) === 0;
  }
}

function orderIdentifiers(left: readonly Identifier[], right: readonly Identifier[]): number {
  for (const [index, a] of left.entries()) {
    const b = right[index];
    if (b === undefined) break;
    if (a !== b) return typeof a === typeof b ? compare(a, b) : typeof a === "bigint" ? -1 : 1;
  }
  return left.length - right.length;
}

const isRelease = ({ prerelease }: Semver): boolean => prerelease.length === 0;

const precedence = (a: Semver, b: Semver): number =>
  orderIdentifiers(a.numbers, b.numbers) ||
  compare(isRelease(a), isRelease(b)) ||
  orderIdentifiers(a.prerelease, b.prerelease);

function refuse(fault: string, text?: string): never {
  throw new EvaluationError(text === undefined ? fault : `${fault} ${goQuote(text)}`);
}

function numberOf(text: string, what: string): bigint {
  if (/\D/.test(text)) refuse(`Invalid character(s) found in ${what.toLowerCase()}`, text);
  if (/^0./.test(text)) refuse(`${what} must not contain leading zeroes`, text);
  if (text === "") refuse('strconv.ParseUint: parsing "": invalid syntax');
  if (text.length > 20 || BigInt(text) >= 2n ** 64n) refuse(`strconv.ParseUint: parsing "${text}": value out of range`);
  return BigInt(text);
}

function identifierOf(text: string): Identifier {
  if (text === "") refuse("Prerelease is empty");
  if (NOT_IN_IDENTIFIER.test(text)) refuse("Invalid character(s) found in prerelease", text);
  return /\D/.test(text) ? text : numberOf(text, "Numeric PreRelease version");
}

/** Major, minor and all the rest, as far as they are there. */
function thirdsOf(text: string): string[] {
  const parts = text.split(".");
  return parts.length > 3 ? [...parts.slice(0, 2), parts.slice(2).join(".")] : parts;
}

/** Forgives a `v`, leading zeros, and a missing minor or patch. */
function normalized(text: string): string {
  const parts = thirdsOf(text.replace(/^v/, "")).map((part) =>
    part.length > 1 ? part.replace(/^0+/, "").replace(/^(?!\d)/, "0") : part,
  );
  if (parts.length < 3 && /[+-]/.test(parts.at(-1) ?? ""))
    refuse("short version cannot contain PreRelease/Build meta data");
  return [...parts, "0", "0"].slice(0, 3).join(".");
}

function toSemver(text: string, normalize: boolean): Semver {
  if (text === "" && !normalize) refuse("Version string empty");
  const [major = "", minor = "", rest] = thirdsOf(normalize ? normalized(text) : text);
  if (rest === undefined) refuse("No Major.Minor.Patch elements found");
  const [, patch = "", prerelease, build] = /^([^+-]*)(?:-([^+]*))?(?:\+(.*))?$/s.exec(rest) ?? [];
  const numbers = [major, minor, patch].map((part, place) => numberOf(part, `${PLACES[place]} number`));
  const version = new Semver(numbers, prerelease?.split(".").map(identifierOf) ?? []);
  for (const part of build?.split(".") ?? []) {
    if (part === "") refuse("Build meta data is empty");
    if (NOT_IN_IDENTIFIER.test(part)) refuse("Invalid character(s) found in build meta data", part);
  }
  return version;
}

export const semver: readonly Overload[] = [
  ...parsers(["semver", "isSemver"], SEMVER, (text: string) => toSemver(text, false)),
  ...parsers(["semver", "isSemver"], SEMVER, toSemver, [types.string, types.bool]),
  ...comparisons(SEMVER, precedence),
  ...PLACES.map((name, place) =>
    method(name.toLowerCase(), [[SEMVER], types.int], ({ numbers }: Semver) => BigInt.asIntN(64, numbers[place] ?? 0n)),
  ),
];
