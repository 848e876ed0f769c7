// Why something has not reached a member shows on the hub, which is seldom where the failing check looks.
import type { ApiServer } from "@orrery/apiserver";
import { Event } from "@orrery/builtins";
import { type Condition, describeObject, type KubeObject } from "@orrery/model";
import { type Binding, BINDINGS, Cluster, executionSpace, trailOf, Work, worldNameOf } from "@orrery/propagation";
import type { World } from "@orrery/world";
import { someOf } from "../some-of.ts";
import type { Selection } from "./selection.ts";

const MOST_SHOWN = 6;

type WithConditions = KubeObject & { readonly status?: { readonly conditions?: readonly Condition[] } };

const unmet = (object: WithConditions): string[] =>
  (object.status?.conditions ?? [])
    .filter(({ status }) => status !== "True")
    .map(({ type, status, reason, message }) => `${describeObject(object)}: ${type}=${status} (${reason}): ${message}`);

/** The objects on the hub that the check is about, or would be if they had reached its cluster. */
function templatesOf({ kind, namespace, target }: Selection, hub: ApiServer): KubeObject[] {
  if (kind.group.endsWith(".karmada.io")) return [];
  const [onHub] = hub.catalog.versionsOf(kind.resource);
  const all = onHub ? hub.list(onHub, { namespace }) : [];
  return all.filter(({ metadata }) => metadata.name === (target.name ?? metadata.name));
}

function elsewhere(binding: Binding, member: string | undefined): string[] {
  const { clusters = [], requiredBy = [] } = binding.spec;
  const names = [...clusters, ...requiredBy.flatMap((parent) => parent.clusters ?? [])].map(({ name }) => name);
  if (member === undefined || names.length === 0 || names.includes(member)) return [];
  return [`${describeObject(binding)} goes to ${someOf([...new Set(names)])}, not to ${member}`];
}

function unbound(template: KubeObject): string {
  const { policy } = trailOf(template);
  const state = policy
    ? `is claimed by ${policy.kind.kind} ${policy.name}, but has no binding`
    : "is claimed by no policy";
  return `${describeObject(template)} ${state}`;
}

/** The conditions and Warning events of the hub that bear on a check. Undefined outside a fleet. */
export function hubEvidence(
  world: World,
  cluster: string | undefined,
  selection?: Selection,
): { conditions: string[]; events: Event[] } | undefined {
  // The cluster may be one that a Cluster has yet to become, or has ceased to be.
  if (cluster !== undefined && !world.fleet.find(cluster)) return undefined;
  const { spec } = world.cluster(cluster);
  const hubName = spec.hub ? spec.name : spec.memberOf;
  const hub = hubName === undefined ? undefined : world.fleet.find(hubName)?.api;
  if (!hub) return undefined;
  const members = hub.list(Cluster).filter((each) => spec.hub || worldNameOf(each) === spec.name);
  const member = spec.hub ? undefined : members[0]?.metadata.name;

  // A check on pods, say, has no template on the hub, and then any binding may be the one.
  const templates = selection ? templatesOf(selection, hub) : [];
  const uids = new Set(templates.map(({ metadata }) => metadata.uid));
  const isRelevant = (binding: Binding) => uids.size === 0 || uids.has(binding.spec.resource.uid ?? "");
  const carriers = Object.values(BINDINGS).flatMap(({ kind, idLabel, byId }) =>
    hub
      .list(kind)
      .filter(isRelevant)
      .map((binding) => {
        const all = hub.store.objects.lookup(Work, byId, binding.metadata.labels?.[idLabel] ?? "");
        const works = all.filter(
          ({ metadata }) => member === undefined || metadata.namespace === executionSpace(member),
        );
        return { binding, works };
      }),
  );
  const bound = new Set(carriers.map(({ binding }) => binding.spec.resource.uid));
  const near = [...templates, ...members, ...carriers.flatMap(({ binding, works }) => [binding, ...works])];
  const nearUids = new Set(near.map(({ metadata }) => metadata.uid));
  const conditions = [
    ...members.flatMap(unmet),
    ...carriers.flatMap(({ binding, works }) => [...works.flatMap(unmet), ...unmet(binding)]),
    ...carriers.flatMap(({ binding }) => elsewhere(binding, member)),
    ...templates.filter(({ metadata }) => !bound.has(metadata.uid)).map(unbound),
    ...(member && templates.length + carriers.length === 0 ? ["there is no binding, so nothing is propagated"] : []),
  ];
  return {
    conditions: conditions.slice(0, MOST_SHOWN),
    events: hub.list(Event).filter(({ involvedObject }) => uids.size === 0 || nearUids.has(involvedObject.uid ?? "")),
  };
}
