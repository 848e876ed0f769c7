import { storedKindOf } from "@orrery/apiserver";
import { Event } from "@orrery/builtins";
import { History, type LoggedChange } from "@orrery/history";
import { describeObject, keyOfObject, type KubeObject } from "@orrery/model";
import type { ChangeLog, LogQuery } from "@orrery/store";
import type { World } from "@orrery/world";
import type { Evidence } from "../result.ts";
import { hubEvidence } from "./hub-evidence.ts";
import type { Miss } from "./object-check.ts";
import type { Selection } from "./selection.ts";
import { closestTo } from "./subset.ts";

const CHANGES_SHOWN = 5;
const WARNINGS_SHOWN = 3;

const warningsAmong = (events: readonly Event[]): Event[] =>
  events
    .filter(({ type }) => type === "Warning")
    .toSorted((a, b) => Number(a.metadata.resourceVersion) - Number(b.metadata.resourceVersion));

const latest = (warnings: readonly Event[]): string[] =>
  warnings
    .slice(-WARNINGS_SHOWN)
    .map(({ involvedObject: about, reason, message }) => `${about.kind} ${about.name}: ${reason}: ${message}`);

/** The latest warnings about the object, or if it has none, about anything: the cause often lies with its owner or its pods. */
function warningsNear(subject: KubeObject | undefined, events: readonly Event[]): string[] {
  const all = warningsAmong(events);
  const own = all.filter(({ involvedObject }) => involvedObject.uid === subject?.metadata.uid);
  return latest(own.length > 0 ? own : all);
}

/** The last that was made on a stale cache is among them, however many have followed it. */
function lastChanges(log: ChangeLog, query: LogQuery): LoggedChange[] {
  const last = [...log.read({ ...query, last: CHANGES_SHOWN })];
  const earlier = last.some(({ stale }) => stale) ? [] : [...log.read({ ...query, onlyStale: true, last: 1 })];
  const history = new History(log);
  return [...earlier, ...last].map((change) => history.tell(change));
}

/** What a cluster's hub has to add, if it has one or is one. */
export function fleetEvidence(world: World | undefined, cluster: string | undefined, selection?: Selection): Evidence {
  const found = world && hubEvidence(world, cluster, selection);
  return found ? { conditions: found.conditions, warnings: latest(warningsAmong(found.events)) } : {};
}

/** `objects` are all of the kind, and are needed only if the check wants more. */
function evidenceAmong(
  miss: Miss,
  selection: Selection,
  { objects, events, world }: { objects: readonly KubeObject[]; events: readonly Event[]; world?: World },
): Evidence {
  const { kind, cluster } = selection;
  const passedOver = objects.filter((object) => !selection.includes(object));
  const nearMiss = closestTo(passedOver, (object) => selection.differences(object));
  // An object with other labels or another name is no near miss while there are some that are selected.
  const isTelling =
    nearMiss && (!miss.subject || nearMiss.differences.every(({ path }) => !path.startsWith("metadata.")));
  const { value: subject, differences } = isTelling ? nearMiss : { value: miss.subject, differences: miss.differences };

  const resource = storedKindOf(kind).resource;
  const key = subject && differences ? keyOfObject(subject) : undefined;
  const { conditions, warnings = [] } = fleetEvidence(world, cluster.name, selection);
  return {
    closest: differences && subject && describeObject(subject),
    differences,
    lines: miss.lines,
    changes: world && lastChanges(world.store.log, { cluster: cluster.name, resource, key }),
    conditions,
    warnings: [...new Set([...warningsNear(subject, events), ...warnings])],
  };
}

/** What is known about a missed check. Only the simulator has a change log to add. */
export async function evidenceFor(miss: Miss, selection: Selection, world: World | undefined): Promise<Evidence> {
  const { cluster, kind, namespace } = selection;
  const objects = miss.wantsMore ? await cluster.list(kind, undefined) : [];
  const events = (await cluster.list(cluster.catalog.definition(Event), namespace)) as Event[];
  return evidenceAmong(miss, selection, { objects, events, world });
}

/** The same at this very moment, before the next change. */
export function evidenceNow(miss: Miss, selection: Selection, world: World): Evidence {
  const { cluster, kind, namespace } = selection;
  const api = world.fleet.find(cluster.name)?.api;
  const objects = api && miss.wantsMore ? api.list(kind) : [];
  return evidenceAmong(miss, selection, { objects, events: api?.list(Event, { namespace }) ?? [], world });
}
