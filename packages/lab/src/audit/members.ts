import { dnsLabel, isList, isRecord, type Labels, labelValue, type Requirement, valueAt } from "@orrery/model";
import { type ClusterAffinity, MAX_MEMBER_NAME_LENGTH, type PropagationPolicy } from "@orrery/propagation";

export interface Member {
  readonly labels: Labels;
  /** Its `provider`, `region` and `zone`. */
  readonly fields: Labels;
}

const MAX_SPREAD = 20;

export const isMemberName = (name: string): boolean =>
  name.length <= MAX_MEMBER_NAME_LENGTH && dnsLabel(name).length === 0;

/** The least that meets the requirements. */
const meeting = (requirements: readonly Requirement[] = []): Labels =>
  Object.fromEntries(
    requirements
      .filter(({ operator }) => operator === "In" || operator === "Exists")
      .map(({ key, values }) => [key, values?.[0] ?? "any"] as const)
      .filter(([, value]) => labelValue(value).length === 0),
  );

const wishOf = ({ labelSelector, fieldSelector }: ClusterAffinity): Member => ({
  labels: { ...meeting(labelSelector?.matchExpressions), ...labelSelector?.matchLabels },
  fields: meeting(fieldSelector?.matchExpressions),
});

const contains = (all: Labels, some: Labels) => Object.entries(some).every(([key, value]) => all[key] === value);

/** Those of placements, of weights and of overrides. */
function affinitiesIn(value: unknown): ClusterAffinity[] {
  if (isList(value)) return value.flatMap(affinitiesIn);
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, item]) => {
    if (key === "overriders") return [];
    const isAffinity = ["clusterAffinity", "clusterAffinities", "targetCluster"].includes(key);
    return isAffinity ? ([item ?? []].flat() as ClusterAffinity[]) : affinitiesIn(item);
  });
}

/** The members that are declared, and enough others for every policy to find a place. */
export function membersFor(
  policies: readonly PropagationPolicy[],
  declared: ReadonlyMap<string, Member>,
): Map<string, Member> {
  const members = new Map(declared);
  const affinities = policies.flatMap(({ spec }) => affinitiesIn(spec));
  for (const affinity of affinities) {
    const { labels, fields } = wishOf(affinity);
    for (const name of affinity.clusterNames?.filter((each) => isMemberName(each) && !declared.has(each)) ?? []) {
      const known = members.get(name);
      members.set(name, { labels: { ...labels, ...known?.labels }, fields: { ...fields, ...known?.fields } });
    }
  }

  let invented = 0;
  for (const { spec } of policies) {
    const spread = spec.placement?.spreadConstraints?.map(({ minGroups = 1 }) => minGroups) ?? [];
    const wanted = Math.min(Math.max(1, ...spread), MAX_SPREAD);
    const own = affinitiesIn(spec);
    for (const affinity of own.length > 0 || !valueAt(spec, ["placement"]) ? own : [{}]) {
      if (affinity.clusterNames?.length) continue;
      const wish = wishOf(affinity);
      const fits = ([name, { labels, fields }]: [string, Member]) =>
        !affinity.exclude?.includes(name) && contains(labels, wish.labels) && contains(fields, wish.fields);
      while ([...members].filter(fits).length < wanted) {
        const name = `member-${++invented}`;
        if (!members.has(name)) members.set(name, wish);
      }
    }
  }
  return members.size > 0 ? members : members.set("member-1", wishOf({}));
}
