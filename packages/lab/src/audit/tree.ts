import { groupBy } from "@orrery/model";
import { byPlace, spareOf } from "./findings.ts";
import type { Ancestor, Asked } from "./lineage.ts";
import { originOf } from "./manifest.ts";
import type { AuditReport, DerivedName } from "./report.ts";

const MOST_LISTED = 3;

function derived(asked: Asked, folded: number): DerivedName {
  const { site, request, name, children } = asked;
  const { kind } = request.source.metadata.namespace ? site.kind : (site.clusterScopedKind ?? site.kind);
  const { cluster } = request;
  return { kind, name, site: site.id, cluster, spare: spareOf(asked), folded, names: namesOf(children) };
}

/** Of many names from one site, the longest stands for all. */
function namesOf(children: readonly Asked[]): DerivedName[] {
  return [...groupBy(children, ({ site }) => site.id).values()].flatMap((siblings) => {
    if (siblings.length <= MOST_LISTED) return siblings.map((each) => derived(each, 0));
    const longest = siblings.reduce((a, b) => (spareOf(b) < spareOf(a) ? b : a));
    return derived(longest, siblings.length - 1);
  });
}

export function treeOf(roots: readonly Ancestor[]): AuditReport["tree"] {
  const fruitful = roots.filter(({ children }) => children.length > 0);
  return [...groupBy(fruitful, ({ manifest }) => manifest)]
    .map(([manifest, own]) => ({ ...originOf(manifest), names: namesOf(own.flatMap(({ children }) => children)) }))
    .toSorted(byPlace);
}
