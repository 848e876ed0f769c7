export { comparePrecedence, compareWithBuildTags, compareWithoutPreReleases, isBehind } from "./compare.ts";
export { isValidVersion, parseVersion, type Version, withLeadingV } from "./parse.ts";
