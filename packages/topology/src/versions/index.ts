export { compareWithBuildTags, compareWithoutPreReleases, isBehind } from "./compare.ts";
export { isValidVersion, isZero, parseVersion, type Version, withLeadingV } from "./parse.ts";
