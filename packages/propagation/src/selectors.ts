import { selects } from "@orrery/model";
import type { ResourceSelector } from "./api/policy.ts";
import type { Named } from "./api/work.ts";

/** How closely a selector picks an object out. */
export const RANK = { none: 0, kind: 1, labels: 2, name: 3 } as const;

function rankOfOne(selector: ResourceSelector, { apiVersion, kind, metadata }: Named): number {
  if (selector.apiVersion !== apiVersion || selector.kind !== kind) return RANK.none;
  if (selector.namespace && selector.namespace !== metadata.namespace) return RANK.none;
  if (selector.name) return selector.name === metadata.name ? RANK.name : RANK.none;
  if (selector.labelSelector) return selects(selector.labelSelector, metadata.labels) ? RANK.labels : RANK.none;
  return RANK.kind;
}

/** The rank of the best of a policy's selectors, which is 0 if none selects the object. */
export const selectorRank = (selectors: readonly ResourceSelector[], object: Named): number =>
  selectors.reduce<number>((best, selector) => Math.max(best, rankOfOne(selector, object)), RANK.none);
