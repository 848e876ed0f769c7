import SemVer from "semver/classes/semver.js";
import type { Rules } from "../api/index.ts";
import { type Identifier, parseVersion, type Version } from "./parse.ts";

/** What v1.14 answers for build tags that differ in words, such as two commit hashes: neither is the later. */
const UNORDERED = 2;

export type Order = -1 | 0 | 1 | typeof UNORDERED;

const orderOf = <T extends Identifier>(a: T, b: T) => (a < b ? -1 : a > b ? 1 : 0);

const numbersIn = ({ major, minor, patch, prerelease }: Version): bigint[] =>
  [major, minor, patch, ...prerelease].filter((part) => typeof part === "bigint");

/** SemVer precedence, which ignores build tags. */
function comparePrecedence(a: Version, b: Version): Order {
  // `semver` rounds numbers past 2^53. Only their order matters, so it is given their ranks.
  const numbers = [...numbersIn(a), ...numbersIn(b)].toSorted(orderOf);
  const ranked = ({ major, minor, patch, prerelease }: Version) =>
    Object.assign(new SemVer([major, minor, patch].map((part) => numbers.indexOf(part)).join(".")), {
      prerelease: prerelease.map((part) => (typeof part === "bigint" ? numbers.indexOf(part) : part)),
    });
  const [first, second] = [ranked(a), ranked(b)];
  return first.compareMain(second) || first.comparePre(second);
}

export const compareWithoutPreReleases = (a: Version, b: Version): Order =>
  comparePrecedence({ ...a, prerelease: [] }, { ...b, prerelease: [] });

/** Left to right. Numbers rank below words, and a tag ranks below any longer one that starts with it. */
function compareBuildTags(a: readonly Identifier[], b: readonly Identifier[], release: Rules): Order {
  for (const [index, mine] of a.entries()) {
    const theirs = b[index];
    if (theirs === undefined) return 1;
    if (mine === theirs) continue;
    if (typeof mine !== typeof theirs) return typeof mine === "bigint" ? -1 : 1;
    return typeof mine === "string" && release === "v1.14" ? UNORDERED : orderOf(mine, theirs);
  }
  return a.length < b.length ? -1 : 0;
}

export const compareWithBuildTags = (a: Version, b: Version, release: Rules = "v1.14"): Order =>
  comparePrecedence(a, b) || compareBuildTags(a.build, b.build, release);

/** Whether what runs `running` has still to reach `wanted`. Another build of the same release counts as an upgrade. */
export function isBehind(running: string, wanted: string): boolean {
  const [from, to] = [parseVersion(running), parseVersion(wanted)];
  return from && to ? compareWithBuildTags(to, from) > 0 : running !== wanted;
}
