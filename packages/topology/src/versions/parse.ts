// Kubernetes versions as Cluster API reads them. The `semver` package cannot: it stops at 2^53, and forgives other things.

import type { Rules } from "../api/index.ts";

/** A part of a pre-release or a build tag. All-digit parts are numbers. */
export type Identifier = bigint | string;

export interface Version {
  readonly major: bigint;
  readonly minor: bigint;
  readonly patch: bigint;
  readonly prerelease: readonly Identifier[];
  readonly build: readonly Identifier[];
  /** In full, and with no `v`. */
  readonly text: string;
}

const LARGEST = 2n ** 64n - 1n;
const SHAPE = /^(\d+)\.(\d+)\.(\d+)(?:-([-.\da-z]+))?(?:\+([-.\da-z]+))?$/i;

/** It takes any suffix, so `v1.29.3beta` passes though it cannot be parsed. */
const LOOSE_SHAPE = /^v(0|[1-9]\d*)\.(0|[1-9]\d*)\.\d[-\w.+]*$/;

const isDigits = (part: string): boolean => /^\d+$/.test(part);
const isBadNumber = (part: string): boolean => isDigits(part) && (/^0./.test(part) || BigInt(part) > LARGEST);

function identifier(part: string): Identifier {
  if (!isDigits(part)) return part;
  return BigInt(part) > LARGEST ? LARGEST : BigInt(part);
}

function parseStrictly(text: string): Version | undefined {
  const [, major, minor, patch, dashed, tagged] = SHAPE.exec(text) ?? [];
  if (!major || !minor || !patch) return undefined;
  const [prerelease, build] = [dashed?.split(".") ?? [], tagged?.split(".") ?? []];
  if ([...prerelease, ...build].includes("") || [major, minor, patch, ...prerelease].some(isBadNumber))
    return undefined;
  return {
    major: BigInt(major),
    minor: BigInt(minor),
    patch: BigInt(patch),
    prerelease: prerelease.map(identifier),
    build: build.map(identifier),
    text,
  };
}

/** `03` gives `3` and `00-rc` gives `0-rc`. So, upstream, does `-rc`. */
const withOneLeadingDigit = (part: string): string =>
  part.length > 1 ? part.replace(/^0+/, "").replace(/^(?!\d)/, "0") : part;

/** The tolerant parse: it forgives white space, a `v`, a missing minor or patch and, in v1.14, leading zeros. */
export function parseVersion(text: string, release: Rules = "v1.14"): Version | undefined {
  const [major = "", minor = "0", ...rest] = text.trim().replace(/^v/, "").split(".");
  const parts = [major, minor, rest.length > 0 ? rest.join(".") : "0"];
  return parseStrictly((release === "v1.0" ? parts : parts.map(withOneLeadingDigit)).join("."));
}

/** Whether a webhook takes it, once it has its `v`. */
export const isValidVersion = (text: string, release: Rules = "v1.14"): boolean =>
  release === "v1.0" ? LOOSE_SHAPE.test(text) : text.startsWith("v") && parseStrictly(text.slice(1)) !== undefined;

export const withLeadingV = (text: string): string => (text.startsWith("v") ? text : `v${text}`);

/** Go cannot tell it from no version at all, so the webhooks let any change to it or from it pass. */
export const isZero = ({ major, minor, patch, prerelease }: Version): boolean =>
  major + minor + patch === 0n && prerelease.length === 0;
