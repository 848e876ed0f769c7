import { compareText, counted, describeObject, groupBy, keyOfObject } from "@orrery/model";
import type { NameProblem } from "@orrery/naming";
import type { Place } from "@orrery/scenario";
import { type Asked, undrawn } from "./lineage.ts";
import { originOf, typeOf } from "./manifest.ts";
import type { Finding } from "./report.ts";

export const spareOf = ({ site, name }: Asked): number => site.limit.maxLength - name.length;

function remedyFor(problem: NameProblem["problem"], asked: Asked): string {
  if (problem === "collision") return "rename one of them";
  const { object } = originOf(asked.manifest);

  return problem === "too-long"
    ? `shorten the name of ${object} by ${counted(-spareOf(asked), "character")}`
    : `rename ${object}, so that the name made of it is valid`;
}

function wayOut(problem: NameProblem["problem"], asked: Asked, chosen: readonly string[]): string {
  const { id, schemes } = asked.site;
  if (chosen.includes(id)) return `${remedyFor(problem, asked)}, or choose another scheme for ${id}`;
  const mayHelp = schemes.some((scheme) => scheme.id === "name-hash");
  return remedyFor(problem, asked) + (mayHelp ? `, or try --naming ${id}=name-hash` : "");
}

/** A problem lists a source with its group only where that is needed. */
const isAmong = (sources: readonly string[], { request: { source } }: Asked): boolean =>
  sources.includes(describeObject(source)) || sources.includes(`${typeOf(source)} ${keyOfObject(source)}`);

export const byPlace = (a: Place, b: Place): number => compareText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0);

/** Lays each problem at its manifests. What several members have in common is one finding. */
export function findingsOf(
  problems: readonly NameProblem[],
  asked: readonly Asked[],
  chosen: readonly string[],
): Finding[] {
  const byName = groupBy(asked, ({ request, name }) => `${request.cluster} ${name}`);
  const findings = new Map<string, Finding>();
  for (const { problem, site, name, cluster, message, sources: objects } of problems) {
    const culprits = byName.get(`${cluster} ${name}`)?.filter((each) => isAmong(objects, each)) ?? [];
    const first = culprits.find((each) => each.site.id === site);
    const sources = [...new Set(culprits.map(({ manifest }) => manifest))].map(originOf).toSorted(byPlace);
    const key = JSON.stringify([problem === "collision", site, first ? undrawn(first) : name, sources]);
    const known = findings.get(key);
    const clusters = [...new Set([...(known?.clusters ?? []), cluster])];
    const way = first ? wayOut(problem, first, chosen) : "choose another scheme";
    const finding = { problem, site, name, sources, message, clusters, wayOut: way };
    findings.set(key, { ...(known ?? finding), clusters });
  }
  const nowhere = { file: "" };
  return [...findings.values()].toSorted((a, b) => byPlace(a.sources[0] ?? nowhere, b.sources[0] ?? nowhere));
}
