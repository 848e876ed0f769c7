import { groupBy } from "@orrery/model";
import { byPlace, spareOf } from "./findings.ts";
import { type Ancestor, type Asked, undrawn } from "./lineage.ts";
import { originOf } from "./manifest.ts";
import type { AuditReport, DerivedName } from "./report.ts";

const MOST_LISTED = 3;

function derived(asked: Asked, folded: number): DerivedName {
  const { site, request, name, children } = asked;
  const { kind } = request.source.metadata.namespace ? site.kind : (site.clusterScopedKind ?? site.kind);
  const { cluster } = request;
  const namespace = site.namespaceOf?.(request.inputs);
  return { kind, name, namespace, site: site.id, cluster, spare: spareOf(asked), folded, names: namesOf(children) };
}

function withoutSpareDraws(siblings: readonly Asked[]): Asked[] {
  const draws = groupBy(
    siblings,
    (each) => `${each.request.cluster} ${String(each.request.inputs.cluster)} ${undrawn(each)}`,
  );
  return [...draws.values()].flatMap((alike) => {
    const taken = alike.filter(({ isTaken }) => isTaken);
    return taken.length > 0 ? taken : alike.slice(0, 1);
  });
}

/** Of many names from one site, the longest stands for all. */
function namesOf(children: readonly Asked[]): DerivedName[] {
  return [...groupBy(children, ({ site }) => site.id).values()].flatMap((all) => {
    const siblings = withoutSpareDraws(all);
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
