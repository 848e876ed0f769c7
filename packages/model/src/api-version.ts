import { compareText } from "./text.ts";

const STAGES = ["alpha", "beta", undefined];

function rankOf(version: string): readonly [stage: number, major: number, minor: number] {
  const [, major, stage, minor = 0] = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(version) ?? [];
  return major === undefined ? [-1, 0, 0] : [STAGES.indexOf(stage), Number(major), Number(minor)];
}

/** Orders API versions as clients prefer them: `v10`, `v2`, `v1`, `v2beta1`, `v1alpha1`, then any others by name. */
export function compareVersions(a: string, b: string): number {
  const [first, second] = [rankOf(a), rankOf(b)];
  return second[0] - first[0] || second[1] - first[1] || second[2] - first[2] || compareText(a, b);
}
