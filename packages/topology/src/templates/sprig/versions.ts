// Sprig's constraints are not npm's: commas join them, `!=` exists, and `<1.25-0` is a version with a pre-release.
import compare from "semver/functions/compare.js";
import valid from "semver/functions/valid.js";
import { Fault } from "../error.ts";
import { fn, type Functions, text } from "../values.ts";

interface Version {
  /** Up to the first that is left out or is a wildcard. */
  readonly numbers: readonly number[];
  readonly prerelease: string;
  readonly build: string;
  /** With zeros for the numbers that are missing. */
  readonly full: string;
}

const MAX_LENGTH = 256;
const VERSION = /^v?((?:\d+|[xX*])(?:\.(?:\d+|[xX*])){0,2})(?:-([\w.-]+))?(?:\+([\w.-]+))?$/;

function read(written: string): Version | undefined {
  const [, core, prerelease = "", build = ""] = VERSION.exec(written) ?? [];
  if (core === undefined) return undefined;
  const numbers = (/^[\d.]*/.exec(core)?.[0] ?? "").split(".").filter(Boolean).map(Number);
  const full = valid([0, 1, 2].map((at) => numbers[at] ?? 0).join(".") + (prerelease && `-${prerelease}`));
  return full ? { numbers, prerelease, build, full } : undefined;
}

function versionOf(written: string): Version {
  const version = /^[^-+]*[xX*]/.test(written) ? undefined : read(written);
  if (!version) throw new Fault("invalid semantic version");
  return version;
}

function satisfies(version: Version, operator: string, bound: Version): boolean {
  const order = compare(version.full, bound.full);
  const shares = (count: number) =>
    bound.numbers.slice(0, count).every((number, at) => number === (version.numbers[at] ?? 0));
  const isWithin = bound.numbers.length === 3 ? order === 0 : shares(3);
  switch (operator) {
    case "<":
      return order < 0;
    case ">":
      return order > 0 && !isWithin;
    case "<=":
    case "=<":
      return order <= 0 || isWithin;
    case ">=":
    case "=>":
      return order >= 0;
    case "!=":
      return !isWithin;
    case "~":
    case "~>":
      return order >= 0 && shares(2);
    case "^":
      return order >= 0 && shares(bound.numbers.findIndex(Boolean) + 1 || 3);
    default:
      return order >= 0 && isWithin;
  }
}

function semverCompare(constraint: string, written: string): boolean {
  const improper = new Fault(`improper constraint: ${constraint.slice(0, MAX_LENGTH)}`);
  if (constraint.length > MAX_LENGTH) throw improper;
  const alternatives = constraint.split("||").map((alternative) => {
    const terms = alternative.replaceAll(/(\S+)\s+-\s+(\S+)/g, ">=$1 <=$2").replaceAll(/(?<=[<>=~^])\s+/g, "");
    return terms
      .trim()
      .split(/[\s,]+/)
      .map((term) => {
        const operator = /^(?:[<>!]=|=[<>]|~>|[<>=~^])?/.exec(term)?.[0] ?? "";
        const bound = read(term.slice(operator.length));
        if (!bound) throw improper;
        return { operator, bound };
      });
  });
  const version = versionOf(written);
  return alternatives.some(
    (terms) =>
      // A pre-release meets only constraints that name one, hence the `-0` in so many classes.
      (!version.prerelease || terms.some(({ bound }) => bound.prerelease)) &&
      terms.every(({ operator, bound }) => satisfies(version, operator, bound)),
  );
}

function semver(written: string) {
  const { numbers, prerelease, build } = versionOf(written);
  const [Major, Minor, Patch] = [0, 1, 2].map((at) => BigInt(numbers[at] ?? 0));
  return { Major, Minor, Patch, Prerelease: prerelease, Metadata: build, Original: written };
}

export const VERSIONS: Functions = { semverCompare: fn([text, text], semverCompare), semver: fn([text], semver) };
