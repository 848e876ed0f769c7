import { Event } from "@orrery/builtins";
import type { NameStory, ObjectDetail, ObjectRef } from "@orrery/ui-protocol";
import type { Bodies } from "./bodies.ts";
import { countUpTo, type Entry, latestUpTo } from "./log-index.ts";
import type { Moment } from "./moment.ts";
import { yamlOf } from "./yaml.ts";

const HISTORY_SHOWN = 50;
const EVENTS_SHOWN = 20;
/** A long name is cut to make room for an Event's suffix, but not below this. */
const NAME_KEPT = 200;

/** An Event's name starts with that of its object, so few have to be read. Those that have expired still count. */
function eventsOf({ uid, cluster, namespace = "default", name }: ObjectRef, bodies: Bodies, version: number) {
  const prefix = `${namespace}/${`${name}.`.slice(0, NAME_KEPT)}`;
  const candidates = [...bodies.index.livesOf(cluster, Event.resource)]
    .filter(({ key }) => key.startsWith(prefix))
    .flatMap(({ entries }) => entries.findLast((entry) => entry.version <= version && entry.type !== "delete") ?? [])
    .toSorted((a, b) => b.version - a.version);
  const events: ObjectDetail["events"][number][] = [];
  for (const entry of candidates) {
    const { involvedObject, type = "Normal", reason = "", message = "" } = bodies.object(entry) as Event;
    if (involvedObject.uid === uid && events.push({ type, reason, message }) === EVENTS_SHOWN) break;
  }
  return events.toReversed();
}

function namingOf(first: Entry, bodies: Bodies, moment: Moment): NameStory | undefined {
  const change = bodies.index.log.at(first.version);
  if (!change?.naming) return undefined;
  const { generateName } = change.object.metadata;
  return { ...change.naming, generateName, problems: moment.problemsOf(first.life, bodies.ref(first)) };
}

export function objectAt(bodies: Bodies, moment: Moment, uid: string): ObjectDetail {
  const { entries } = bodies.lifeOf(uid);
  const [first] = entries as [Entry];
  const latest = latestUpTo(entries, moment.version);
  const shown = latest ?? first;
  const { health, status } = bodies.digest(shown);
  const centred = countUpTo(entries, moment.version) - HISTORY_SHOWN / 2;
  const start = Math.max(Math.min(centred, entries.length - HISTORY_SHOWN), 0);
  return {
    object: bodies.ref(shown),
    presence: latest ? (latest.type === "delete" ? "gone" : "exists") : "not yet",
    yaml: yamlOf(bodies.object(shown)),
    health,
    status,
    history: entries.slice(start, start + HISTORY_SHOWN).map((entry) => bodies.row(entry)),
    changeCount: entries.length,
    events: eventsOf(bodies.ref(shown), bodies, moment.version),
    naming: namingOf(first, bodies, moment),
  };
}
